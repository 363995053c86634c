import { Page } from '../../ui/page.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useGate } from './use-gate.ts';

export function LogoutScreen() {
  useGate('logout');
  return (
    <Page width="narrow">
      <h1 className="fc-hidden">Logout</h1>
      <Spinner label="One moment ..." />
    </Page>
  );
}
