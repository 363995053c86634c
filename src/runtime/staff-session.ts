import { fromPromise, type ActorRefFrom } from 'xstate';
import { staffSessionMachine } from '../../machines/staff-session.ts';
import { STAFF_KEY, staffClient } from '../api/staff-calls.ts';
import { unwrap } from '../api/unwrap.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';

export type StaffSessionActor = ActorRefFrom<typeof staffSessionMachine>;

export function provideStaffSession({ api, queryClient }: Io) {
  const client = staffClient(api);
  return provideAll(staffSessionMachine, {
    actors: {
      recallStaff: fromPromise(async () => (await unwrap(client.GET('/session'))).staff),
      signIn: fromPromise(async ({ input }) => (await unwrap(client.POST('/session', { body: input }))).staff),
      signOut: fromPromise(async () => {
        await unwrap(client.DELETE('/session'));
        queryClient.removeQueries({ queryKey: STAFF_KEY });
      }),
    },
  });
}
