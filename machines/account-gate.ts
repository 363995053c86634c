import { assign, or, setup } from 'xstate';
import { actionPort, port } from './port.ts';

export type SessionStatus = 'restoring' | 'guest' | 'member' | 'expired';

export interface GateInput {
  /** Whom the screen is for. Anybody may follow a reset link, and nobody stays on the logout screen. */
  screen: 'guests' | 'members' | 'reset' | 'logout';
  status: SessionStatus;
  /** The address's `auth_redirect`. */
  redirect?: string;
}

type Event = { type: 'session.changed'; status: SessionStatus } | { type: 'session.started' };

export const accountGateMachine = setup({
  types: {} as { context: GateInput; input: GateInput; events: Event },
  actors: { takeRedirect: port<string | undefined>('takeRedirect') },
  guards: {
    namesRedirect: ({ context }) => Boolean(context.redirect),
    isRestoring: ({ context }) => context.status === 'restoring',
    belongsHere: ({ context: { screen, status } }) => screen === (status === 'member' ? 'members' : 'guests'),
    isGuestScreen: ({ context }) => context.screen === 'guests',
    isResetScreen: ({ context }) => context.screen === 'reset',
    hasSessionToEnd: ({ context: { screen, status } }) => screen === 'logout' && status !== 'guest',
    foundRedirect: (_, address: string | undefined) => address !== undefined,
  },
  actions: {
    keepStatus: assign((_, status: SessionStatus) => ({ status })),
    storeRedirect: actionPort<string | undefined>(),
    followRedirect: actionPort<string | undefined>(),
    showProfile: actionPort(),
    showLogin: actionPort(),
    logOut: actionPort(),
  },
}).createMachine({
  id: 'accountGate',
  description: 'Lets a diner stay on an account screen, or sends them to where they belong.',
  context: ({ input }) => input,
  initial: 'arriving',
  states: {
    arriving: {
      description: 'A redirect in the address is stored, so that it outlasts a detour to join or to reset a password.',
      always: [
        {
          guard: 'namesRedirect',
          target: 'watching',
          actions: { type: 'storeRedirect', params: ({ context }) => context.redirect },
        },
        { target: 'watching' },
      ],
    },
    watching: {
      description: 'Decides again whenever the session changes, in this tab or another.',
      initial: 'deciding',
      on: {
        'session.changed': {
          target: '.deciding',
          actions: { type: 'keepStatus', params: ({ event }) => event.status },
        },
      },
      states: {
        deciding: {
          description: 'An expired session counts as a guest, but still has something to log out of.',
          always: [
            { guard: 'isRestoring', target: 'waiting' },
            { guard: or(['belongsHere', 'isResetScreen']), target: 'admitted' },
            { guard: 'isGuestScreen', target: '#accountGate.sendingOn' },
            { guard: 'hasSessionToEnd', target: 'waiting', actions: 'logOut' },
            { target: '#accountGate.gone', actions: 'showLogin' },
          ],
        },
        waiting: { description: 'The session has yet to read storage, or to end.' },
        admitted: {
          description: 'The screen is for this diner. A reset is over with the login that follows it.',
          on: { 'session.started': { guard: 'isResetScreen', target: '#accountGate.sendingOn' } },
        },
      },
    },
    sendingOn: {
      description: 'A member goes to the stored redirect, which is used once, or else to the profile.',
      invoke: {
        src: 'takeRedirect',
        onDone: [
          {
            guard: { type: 'foundRedirect', params: ({ event }) => event.output },
            target: 'gone',
            actions: { type: 'followRedirect', params: ({ event }) => event.output },
          },
          { target: 'gone', actions: 'showProfile' },
        ],
        onError: { target: 'gone', actions: 'showProfile' },
      },
    },
    gone: { description: 'Another screen takes over.', type: 'final' },
  },
});
