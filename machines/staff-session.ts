import { assertEvent, assign, setup } from 'xstate';
import type { Staff } from '../src/domain/generated/staff-api.ts';
import type { Refusal } from '../src/domain/refusal.ts';
import { port, toRefusal } from './port.ts';

type Credentials = { email: string; password: string };

interface Context {
  staff?: Staff;
  refusal?: Refusal;
}

type Events =
  { type: 'signIn.submitted'; credentials: Credentials } | { type: 'signOut.requested' } | { type: 'access.lost' };

export const staffSessionMachine = setup({
  types: {} as { context: Context; events: Events },
  actors: {
    recallStaff: port<Staff | undefined>('recallStaff'),
    signIn: port<Staff | undefined, Credentials>('signIn'),
    signOut: port('signOut'),
  },
  guards: { isKnown: (_, staff: Staff | undefined) => staff !== undefined },
  delays: { retryPause: 3000 },
  actions: {
    keepStaff: assign((_, staff: Staff | undefined) => ({ staff })),
    dropStaff: assign({ staff: undefined }),
    keepRefusal: assign((_, refusal: Refusal) => ({ refusal })),
    dropRefusal: assign({ refusal: undefined }),
  },
}).createMachine({
  id: 'staffSession',
  description: "Who is at the store's board. The login itself is a cookie that scripts cannot read.",
  context: {},
  initial: 'recalling',
  states: {
    recalling: {
      description: 'Asks the server whose cookie this is, and which stores it covers.',
      tags: ['busy'],
      entry: 'dropStaff',
      invoke: {
        src: 'recallStaff',
        onDone: [
          {
            guard: { type: 'isKnown', params: ({ event }) => event.output },
            target: 'signedIn',
            actions: { type: 'keepStaff', params: ({ event }) => event.output },
          },
          { target: 'signedOut' },
        ],
        onError: 'unreachable',
      },
    },
    unreachable: { description: 'A network failure signs nobody out.', after: { retryPause: 'recalling' } },
    signedOut: {
      description: 'Shows the sign-in form.',
      tags: ['form'],
      on: { 'signIn.submitted': { target: 'signingIn', actions: 'dropRefusal' } },
    },
    signingIn: {
      description: 'The server checks the password.',
      tags: ['form', 'busy'],
      invoke: {
        src: 'signIn',
        input: ({ event }) => {
          assertEvent(event, 'signIn.submitted');
          return event.credentials;
        },
        onDone: { target: 'signedIn', actions: { type: 'keepStaff', params: ({ event }) => event.output } },
        onError: { target: 'signedOut', actions: { type: 'keepRefusal', params: toRefusal } },
      },
    },
    signedIn: {
      description: 'Shows the board.',
      on: {
        'signOut.requested': { target: 'signingOut', actions: 'dropRefusal' },
        'access.lost': { target: 'recalling', actions: 'dropRefusal' },
      },
    },
    signingOut: {
      description: 'Only the server can end the login, so a failure leaves the board up and says so.',
      tags: ['busy'],
      invoke: {
        src: 'signOut',
        onDone: { target: 'signedOut', actions: 'dropStaff' },
        onError: { target: 'signedIn', actions: { type: 'keepRefusal', params: toRefusal } },
      },
    },
  },
});
