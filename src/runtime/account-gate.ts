import * as v from 'valibot';
import { fromPromise, type Actor } from 'xstate';
import { accountGateMachine } from '../../machines/account-gate.ts';
import { resolveRedirect } from '../domain/accounts/login-redirect.ts';
import { storedRecord } from '../platform/storage.ts';
import { provideAll } from './provide-all.ts';
import type { Runtime } from './runtime.ts';

const pendingRedirect = storedRecord('auth-redirect', 1, v.string(), 'sessionStorage');

const withoutHash = (address: string): string | undefined => address.split('#')[0];

/** A host page may show the login and its destination at one address, to which `replace` need not load anything. */
function loadPage({ navigation }: Runtime, address: string): void {
  if (withoutHash(address) === withoutHash(location.href) || navigation.isKeptInMemory(address)) location.reload();
  else location.replace(address);
}

// Each move replaces the page: Back must not return to one that would only send the diner on again.
export function provideAccountGate(runtime: Runtime) {
  const { config, links, navigate, notify, session } = runtime;
  return provideAll(accountGateMachine, {
    actors: {
      takeRedirect: fromPromise(async () => {
        const stored = pendingRedirect.read() ?? '';
        pendingRedirect.remove();
        return resolveRedirect(stored, location.href, config.allowedOrigins);
      }),
    },
    actions: {
      storeRedirect: (_, address) => address && pendingRedirect.write(address),
      followRedirect: (_, address) => address && loadPage(runtime, address),
      showProfile: () => navigate(links.auth('/profile'), { replace: true }),
      showLogin: () => navigate(links.auth(), { replace: true }),
      logOut() {
        session.send({ type: 'logout.requested' });
        notify({ kind: 'success', text: 'Logged Out' });
      },
    },
  });
}

export function connectAccountGate(gate: Actor<typeof accountGateMachine>, { session }: Runtime): () => void {
  return session.on('session.started', (event) => gate.getSnapshot().status === 'active' && gate.send(event))
    .unsubscribe;
}
