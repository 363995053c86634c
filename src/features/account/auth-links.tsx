import { useRuntime } from '../../runtime/context.ts';
import { Link } from '../../ui/link.tsx';
import styles from './account.module.css';

const LABELS = { '/login': 'Sign In', '/forgot': 'Forgot Password?', '/join': 'Join Now' };

export function AuthLinks({ to }: { to: (keyof typeof LABELS)[] }) {
  const { links } = useRuntime();
  return (
    <ul className={styles.links}>
      {to.map((path) => (
        <li key={path}>
          <Link href={links.auth(path)}>{LABELS[path]}</Link>
        </li>
      ))}
    </ul>
  );
}
