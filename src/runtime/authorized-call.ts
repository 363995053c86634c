import { createActor, fromPromise, waitFor } from 'xstate';
import { authorizedCallMachine, type Reply } from '../../machines/authorized-call.ts';
import type { AuthRecord } from '../domain/accounts/auth-record.ts';
import { provideAll } from './provide-all.ts';
import { askToLogIn, freshAuth, renewAuth, type SessionActor } from './session.ts';

/** Runs the chart for one call. `send` may be called twice, each time with the login as it then stands. */
export async function callAuthorized<Sent extends Reply>(
  session: SessionActor,
  send: (auth: AuthRecord | undefined) => Promise<Sent>,
): Promise<Sent> {
  const chart = provideAll(authorizedCallMachine, {
    actors: {
      freshAuth: fromPromise(() => freshAuth(session)),
      send: fromPromise(({ input }): Promise<Reply> => send(input)),
      renewAuth: fromPromise(({ input }) => renewAuth(session, input)),
      askToLogIn: fromPromise(() => askToLogIn(session)),
    },
  });
  const { value, context } = await waitFor(createActor(chart).start(), ({ status }) => status === 'done');
  if (value === 'failed') throw context.error;
  return context.reply as Sent;
}
