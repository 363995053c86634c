import { useSelector } from '@xstate/react';
import { useState, type SyntheticEvent } from 'react';
import { useRuntime, useTitle } from '../../runtime/context.ts';
import type { StaffSessionActor } from '../../runtime/staff-session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Card, Page, Stack } from '../../ui/page.tsx';
import styles from './panels.module.css';

export function SignIn({ session }: { session: StaffSessionActor }) {
  const { config } = useRuntime();
  const state = useSelector(session, (snapshot) => snapshot);
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const { refusal } = state.context;
  useTitle('Order Board');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    session.send({ type: 'signIn.submitted', credentials: { email, password } });
  }

  return (
    <Page width="narrow" className={styles.entrance}>
      <Card>
        <form onSubmit={submit}>
          <Stack>
            <div>
              <p className={styles.chain}>{config.chain.name}</p>
              <h1>Order board</h1>
            </div>
            <Field
              label="Email"
              type="email"
              autoComplete="username"
              required
              value={email}
              onChange={({ target }) => setEmail(target.value)}
            />
            <Field
              label="Password"
              type="password"
              autoComplete="current-password"
              required
              value={password}
              onChange={({ target }) => setPassword(target.value)}
            />
            {refusal && <Alert kind="error">{refusal.message}</Alert>}
            <Button type="submit" size="large" block busy={state.hasTag('busy')}>
              Sign in
            </Button>
            <p className={styles.muted}>For store staff. Your manager can add a login or set a new password.</p>
          </Stack>
        </form>
      </Card>
    </Page>
  );
}
