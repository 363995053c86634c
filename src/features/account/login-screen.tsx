import { AuthLinks } from './auth-links.tsx';
import { LoginForm } from './login-form.tsx';
import { PublicLayout, type ScreenProps } from './public-layout.tsx';

export function LoginScreen({ search }: ScreenProps) {
  return (
    <PublicLayout title="Login" intro="Good to see you. Your orders are waiting." search={search} fields={2}>
      <LoginForm />
      <AuthLinks to={['/forgot', '/join']} />
    </PublicLayout>
  );
}
