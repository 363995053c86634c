import { and, assign, setup } from 'xstate';
import { allErrors, withNewer, type FormState, type Submission } from '../src/domain/accounts/account-form-state.ts';
import {
  BLANK_FIELDS,
  hasNews,
  placeServerErrors,
  withoutSecrets,
  type AccountFields,
  type FieldName,
  type FormKind,
} from '../src/domain/accounts/account-forms.ts';
import type { AuthRecord } from '../src/domain/accounts/auth-record.ts';
import type { Refusal } from '../src/domain/refusal.ts';
import { actionPort, port, toRefusal } from './port.ts';

export interface FormInput {
  kind: FormKind;
  fields?: Partial<AccountFields>;
}

interface Context extends FormState {
  refusal: Refusal | undefined;
}

type FormEvent =
  | { type: 'field.changed'; name: FieldName; value: string | boolean }
  | { type: 'field.left'; name: FieldName }
  | { type: 'profile.changed'; fields: Partial<AccountFields> }
  | { type: 'form.submitted' | 'obstacle.cleared' };

function submissionOf({ context: { kind, fields, saved } }: { context: Context }): Submission {
  return { kind, fields, saved };
}

export const accountFormMachine = setup({
  types: {} as {
    context: Context;
    input: FormInput;
    events: FormEvent;
    tags: 'busy';
  },
  actors: {
    submitForm: port<void, Submission>('submitForm'),
    logIn: port<AuthRecord, { email: string; password: string }>('logIn'),
  },
  guards: {
    isValid: ({ context }) => Object.keys(allErrors(context)).length === 0,
    hasNews: ({ context }) => hasNews(context.kind, context.fields, context.saved),
    hadNoReply: ({ context }) => context.refusal?.code === 'network',
    isLogin: ({ context }) => context.kind === 'login',
    endsInLogin: ({ context }) => context.kind === 'join' || context.kind === 'confirm',
  },
  actions: {
    keepValue: assign(({ context }, { name, value }: { name: FieldName; value: string | boolean }) => {
      const { [name]: _answered, ...serverErrors } = context.serverErrors;
      return { fields: { ...context.fields, [name]: value }, serverErrors };
    }),
    touch: assign(({ context }, { name }: { name: FieldName }) => ({ touched: { ...context.touched, [name]: true } })),
    takeNewer: assign(({ context }, newer: Partial<AccountFields>) => withNewer(context, newer)),
    keepRefusal: assign(({ context }, refusal: Refusal) => ({
      refusal,
      serverErrors: placeServerErrors(context.kind, refusal.details.field_errors),
    })),
    dropRefusal: assign({ refusal: undefined }),
    markSaved: assign(({ context }) => {
      const fields = withoutSecrets(context.fields);
      return { fields, saved: fields, touched: {} };
    }),
    reportAccepted: actionPort<Submission>(),
    openSession: actionPort<{ kind: FormKind; auth: AuthRecord }>(),
  },
}).createMachine({
  id: 'accountForm',
  description:
    'Any one of the account forms: checked as it is typed, sent once, and followed by a login where one is due.',
  context: ({ input }) => {
    const fields = { ...BLANK_FIELDS, ...input.fields };
    return { kind: input.kind, fields, saved: fields, touched: {}, serverErrors: {}, refusal: undefined };
  },
  initial: 'open',
  on: {
    'profile.changed': {
      description: 'A field that the diner has not edited follows the account, also while the form is being sent.',
      actions: { type: 'takeNewer', params: ({ event }) => event.fields },
    },
  },
  states: {
    open: {
      description: 'The diner can type, and can submit once the form is valid and has something new to say.',
      initial: 'idle',
      on: {
        'field.changed': {
          target: '.idle',
          actions: [
            { type: 'keepValue', params: ({ event }) => event },
            { type: 'touch', params: ({ event }) => event },
          ],
        },
        'field.left': { actions: { type: 'touch', params: ({ event }) => event } },
        'form.submitted': [
          { guard: and(['isValid', 'isLogin']), target: 'loggingIn' },
          { guard: and(['isValid', 'hasNews']), target: 'submitting' },
        ],
      },
      states: {
        idle: { description: 'Nothing has been sent since the last change.' },
        succeeded: { description: 'The server took the form. Its passwords are forgotten.', entry: 'markSaved' },
        failed: {
          description: 'The refusal is on show, and all that was typed is still there.',
          exit: 'dropRefusal',
          on: { 'obstacle.cleared': { guard: 'hadNoReply', target: 'idle' } },
        },
      },
    },
    submitting: {
      description: 'The form is with the server.',
      tags: ['busy'],
      invoke: {
        src: 'submitForm',
        input: submissionOf,
        onDone: [
          { guard: 'endsInLogin', target: 'loggingIn', actions: { type: 'reportAccepted', params: submissionOf } },
          { target: 'open.succeeded', actions: { type: 'reportAccepted', params: submissionOf } },
        ],
        onError: {
          target: 'open.failed',
          actions: { type: 'keepRefusal', params: toRefusal },
        },
      },
    },
    loggingIn: {
      description: 'Signs in with the email and password of the form.',
      tags: ['busy'],
      invoke: {
        src: 'logIn',
        input: ({ context }) => ({ email: context.fields.email, password: context.fields.password }),
        onDone: {
          target: 'loggedIn',
          actions: {
            type: 'openSession',
            params: ({ context, event }) => ({ kind: context.kind, auth: event.output }),
          },
        },
        onError: [
          {
            guard: 'isLogin',
            target: 'open.failed',
            actions: { type: 'keepRefusal', params: toRefusal },
          },
          { target: 'loginFailed', actions: { type: 'keepRefusal', params: toRefusal } },
        ],
      },
    },
    loginFailed: {
      description: 'The account exists or the reset code is spent, so another try repeats only the login.',
      exit: 'dropRefusal',
      on: { 'form.submitted': 'loggingIn', 'obstacle.cleared': { guard: 'hadNoReply', actions: 'dropRefusal' } },
    },
    loggedIn: { description: 'The page is about to move on.', type: 'final', tags: ['busy'] },
  },
});
