import { lazy, Suspense } from 'react';
import { useMember } from '../../runtime/use-session.ts';

const SignInDialog = lazy(async () => ({ default: (await import('./sign-in-dialog.tsx')).SignInDialog }));

/** Mounted once a page. Signing in without leaving keeps whatever the diner has typed, a card number included. */
export function SignInAgain() {
  return <Suspense>{useMember().isAskedToLogIn && <SignInDialog />}</Suspense>;
}
