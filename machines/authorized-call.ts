import { and, assign, or, setup } from 'xstate';
import type { AuthRecord } from '../src/domain/accounts/auth-record.ts';
import { Refusal, UNEXPECTED_MESSAGE } from '../src/domain/refusal.ts';
import { port } from './port.ts';

export interface Reply {
  status: number;
}

/** A guest has none. */
type Login = AuthRecord | undefined;

interface Context {
  auth?: AuthRecord;
  reply?: Reply;
  error?: unknown;
  tries: number;
}

export const authorizedCallMachine = setup({
  types: {} as { context: Context },
  actors: {
    freshAuth: port<Login>('freshAuth'),
    send: port<Reply, Login>('send'),
    renewAuth: port<Login, Login>('renewAuth'),
    askToLogIn: port<boolean>('askToLogIn'),
  },
  guards: {
    isUnauthorized: ({ context }) => context.reply?.status === 401,
    isForbidden: ({ context }) => context.reply?.status === 403,
    hasTryLeft: ({ context }) => context.tries < 2,
    isMember: (_, auth: Login) => auth !== undefined,
    isRefusedToken: ({ context }, auth: Login) =>
      auth !== undefined && auth.access_token === context.auth?.access_token,
    hasLoggedIn: (_, isMember: boolean) => isMember,
  },
  actions: {
    keepAuth: assign((_, auth: Login) => ({ auth })),
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    keepReply: assign((_, reply: Reply) => ({ reply })),
    keepError: assign((_, { error }: { error: unknown }) => ({ error })),
    blameRefresh: assign({ error: () => new Refusal(503, 'refresh_failed', UNEXPECTED_MESSAGE) }),
  },
}).createMachine({
  id: 'authorizedCall',
  description: 'One call that carries the login, if there is one. It is sent twice at most.',
  context: { tries: 0 },
  initial: 'preparing',
  states: {
    preparing: {
      description: 'Waits for the session, which first refreshes a token that has run out.',
      invoke: {
        src: 'freshAuth',
        onDone: { target: 'sending', actions: { type: 'keepAuth', params: ({ event }) => event.output } },
        onError: { target: 'failed', actions: { type: 'keepError', params: ({ event }) => event } },
      },
    },
    sending: {
      description: 'The call is with the server. Whether to repeat one that gets no reply is for its caller to say.',
      entry: 'countTry',
      invoke: {
        src: 'send',
        input: ({ context }) => context.auth,
        onDone: { target: 'deciding', actions: { type: 'keepReply', params: ({ event }) => event.output } },
        onError: { target: 'failed', actions: { type: 'keepError', params: ({ event }) => event } },
      },
    },
    deciding: {
      description: 'A first 401 or 403 may be no more than an old token.',
      always: [
        { guard: and([or(['isUnauthorized', 'isForbidden']), 'hasTryLeft']), target: 'renewing' },
        { target: 'answered' },
      ],
    },
    renewing: {
      description: 'The session refreshes the refused token, unless another call or tab has replaced it already.',
      invoke: {
        src: 'renewAuth',
        input: ({ context }) => context.auth,
        onDone: [
          {
            description: "A refresh that merely failed must not pass for a refusal, or a member's cart is given up.",
            guard: { type: 'isRefusedToken', params: ({ event }) => event.output },
            target: 'failed',
            actions: 'blameRefresh',
          },
          { guard: { type: 'isMember', params: ({ event }) => event.output }, target: 'preparing' },
          { guard: 'isForbidden', target: 'awaitingLogin' },
          { target: 'answered' },
        ],
        onError: { target: 'failed', actions: { type: 'keepError', params: ({ event }) => event } },
      },
    },
    awaitingLogin: {
      description:
        "A 403 is a cart worth signing in for. After a 401 the account's screens lead to the login themselves.",
      invoke: {
        src: 'askToLogIn',
        onDone: [
          { guard: { type: 'hasLoggedIn', params: ({ event }) => event.output }, target: 'preparing' },
          { target: 'answered' },
        ],
        onError: { target: 'failed', actions: { type: 'keepError', params: ({ event }) => event } },
      },
    },
    answered: { description: "The caller gets the server's last reply, a refusal included.", type: 'final' },
    failed: { description: 'The caller gets the error.', type: 'final' },
  },
});
