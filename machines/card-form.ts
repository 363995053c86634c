import { assertEvent, assign, emit, setup } from 'xstate';
import { cardEntry, EMPTY_FRAMES, withTyped } from '../src/domain/paying/card-form.ts';
import type { CardForm, FrameEvent, FrameField, TypedField } from '../src/domain/paying/card-form.ts';
import type { BillingInfo, PaymentSession } from '../src/domain/generated/order-api.ts';
import type { CardEntry } from '../src/domain/paying/payment.ts';
import { listenerPort, port } from './port.ts';

interface Input {
  orderId: string;
  store: CardForm['store'];
  billing: BillingInfo;
}

interface Context extends CardForm {
  orderId: string;
  session?: PaymentSession;
  /** The page cannot style a frame by its focus, so it has to know. */
  focusedFrame?: FrameField;
  /** The total that the wallet's sheet shows. */
  walletDollars?: number;
  notice?: 'retype' | 'walletFailed' | 'walletOutdated';
}

type Events =
  | FrameEvent
  | { type: 'field.edited'; field: TypedField; text: string }
  | { type: 'card.spent' }
  | { type: 'frames.retried' }
  | { type: 'wallet.opened'; dollars: number }
  | { type: 'wallet.approved'; token: string; dollars: number }
  | { type: 'wallet.failed' };

type Emitted =
  { type: 'card.changed'; card?: CardEntry } | { type: 'card.confirmed' } | { type: 'wallet.confirmed'; token: string };

export const cardFormMachine = setup({
  types: {} as { context: Context; input: Input; events: Events; emitted: Emitted },
  actors: {
    openSession: port<PaymentSession, string>('openSession'),
    loadTokenizer: port<void, PaymentSession | undefined>('loadTokenizer'),
    frames: listenerPort<PaymentSession | undefined>('frames'),
  },
  guards: {
    isComplete: ({ context }) => Boolean(cardEntry(context)),
    isApprovedTotal: ({ context }, { dollars }: { dollars: number }) => dollars === context.walletDollars,
  },
  delays: { loadPatience: 15_000 },
  actions: {
    keepSession: assign({ session: (_, session: PaymentSession) => session }),
    keepText: assign(({ context, event }) => {
      assertEvent(event, 'field.edited');
      return { ...withTyped(context, event.field, event.text), providerErrors: [] };
    }),
    keepFacts: assign(({ event }) => {
      assertEvent(event, 'frames.edited');
      return { frames: event.facts, providerErrors: [], notice: undefined };
    }),
    keepFocus: assign(({ event }) => {
      assertEvent(event, 'frames.entered');
      return { focusedFrame: event.field };
    }),
    markVisited: assign(({ context: { visited, focusedFrame }, event }) => {
      assertEvent(event, 'field.left');
      // Two frames report on their own, so one's blur can come after the other's focus.
      return {
        visited: [...new Set([...visited, event.field])],
        focusedFrame: focusedFrame === event.field ? undefined : focusedFrame,
      };
    }),
    keepProviderErrors: assign(({ event }) => {
      assertEvent(event, 'frames.rejected');
      return { providerErrors: event.errors };
    }),
    forgetFrames: assign(({ context }) => ({
      frames: EMPTY_FRAMES,
      visited: context.visited.filter((field) => field !== 'number' && field !== 'cvv'),
      providerErrors: [],
      focusedFrame: undefined,
    })),
    askToRetype: assign({ notice: 'retype' }),
    keepWalletTotal: assign((_, { dollars }: { dollars: number }) => ({ walletDollars: dollars, notice: undefined })),
    noteWalletOutdated: assign({ notice: 'walletOutdated' }),
    noteWalletFailure: assign({ notice: 'walletFailed' }),
    announceCard: emit(({ context }) => ({ type: 'card.changed' as const, card: cardEntry(context) })),
    announceWallet: emit((_, { token }: { token: string }) => ({ type: 'wallet.confirmed' as const, token })),
    announceConfirmed: emit({ type: 'card.confirmed' }),
  },
}).createMachine({
  id: 'cardForm',
  description: "The card form: name, expiry and billing on our page, number and CVV in the tokenizer's frames.",
  context: ({ input }) => ({ ...input, name: '', expiry: '', frames: EMPTY_FRAMES, visited: [], providerErrors: [] }),
  initial: 'signing',
  on: {
    'field.edited': { actions: ['keepText', 'announceCard'] },
    'field.left': { actions: 'markVisited' },
    'wallet.opened': { actions: { type: 'keepWalletTotal', params: ({ event }) => event } },
    'wallet.approved': [
      {
        description: 'Only the total that the sheet showed may be charged.',
        guard: { type: 'isApprovedTotal', params: ({ event }) => event },
        actions: { type: 'announceWallet', params: ({ event }) => event },
      },
      { actions: 'noteWalletOutdated' },
    ],
    'wallet.failed': { actions: 'noteWalletFailure' },
  },
  states: {
    signing: {
      description: 'Asks the server for signed values, which are good for one card.',
      tags: ['busy'],
      entry: ['forgetFrames', 'announceCard'],
      invoke: {
        src: 'openSession',
        input: ({ context }) => context.orderId,
        onDone: { target: 'loading', actions: { type: 'keepSession', params: ({ event }) => event.output } },
        onError: 'failed',
      },
      after: { loadPatience: 'failed' },
    },
    loading: {
      description: "Loads the tokenizer's script.",
      tags: ['busy'],
      invoke: { src: 'loadTokenizer', input: ({ context }) => context.session, onDone: 'open', onError: 'failed' },
      after: { loadPatience: 'failed' },
    },
    open: {
      description: 'The frames are on the page.',
      invoke: { src: 'frames', input: ({ context }) => context.session, onError: 'failed' },
      initial: 'starting',
      states: {
        starting: {
          description: 'The frames are being drawn, and take no typing yet.',
          tags: ['busy'],
          on: {
            'frames.ready': 'ready',
            'frames.rejected': '#cardForm.failed',
            'frames.expired': '#cardForm.failed',
          },
          after: { loadPatience: '#cardForm.failed' },
        },
        ready: {
          description: 'The diner types. The frames report whether their fields are valid, and never what they hold.',
          tags: ['ready'],
          on: {
            'frames.edited': { actions: ['keepFacts', 'announceCard'] },
            'frames.entered': { actions: 'keepFocus' },
            'frames.confirmed': { guard: 'isComplete', actions: 'announceConfirmed' },
            'frames.rejected': { actions: ['keepProviderErrors', 'announceCard'] },
            'frames.expired': { target: '#cardForm.signing', actions: 'askToRetype' },
            'frames.retried': '#cardForm.signing',
            'card.spent': '#cardForm.signing',
          },
        },
      },
    },
    failed: {
      description: 'The frames did not come. The diner can try again, or pay another way.',
      entry: ['forgetFrames', 'announceCard'],
      on: { 'frames.retried': 'signing' },
    },
  },
});
