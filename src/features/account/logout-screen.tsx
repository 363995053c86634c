import { useEffect } from 'react';
import { useRuntime } from '../../runtime/context.ts';
import { useMember } from '../../runtime/use-session.ts';
import { Page } from '../../ui/page.tsx';
import { Spinner } from '../../ui/spinner.tsx';

export function LogoutScreen() {
  const { session, notify, navigate, links } = useRuntime();
  const { status } = useMember();

  useEffect(() => {
    if (status === 'restoring') return;
    if (session.getSnapshot().can({ type: 'logout.requested' })) {
      session.send({ type: 'logout.requested' });
      notify({ kind: 'success', text: 'Logged Out' });
    }
    if (status === 'guest') navigate(links.auth(), { replace: true });
  }, [status, session, notify, navigate, links]);

  return (
    <Page width="narrow">
      <h1 className="fc-hidden">Logout</h1>
      <Spinner label="One moment ..." />
    </Page>
  );
}
