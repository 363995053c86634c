// Placing an order, top to bottom: quote the cart, freeze it, record the attempt, charge, and hand it to the store.
// After a crash between any two steps, `settle-payments.ts` goes on from the record.
import { paymentAttemptMachine } from '../../../machines/payment-attempt.ts';
import type { Placement, Store, SubmitRequest } from '../../domain/generated/order-api.ts';
import { NOT_CHARGED_MESSAGE } from '../../domain/paying/payment.ts';
import { toDollars } from '../../domain/pricing/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { DINER } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { carryOut, type ActionMap } from '../infra/stored-chart.ts';
import { inUnitOfWorkAt, type Work } from '../infra/unit-of-work.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { admitPayInPerson } from '../modules/fulfilment/pay-in-person.ts';
import { requireOrderStep } from '../modules/fulfilment/steps.ts';
import { openTicket } from '../modules/fulfilment/tickets.ts';
import { OutOfStock } from '../modules/inventory/stock.ts';
import { requireGrant } from '../modules/members/tokens.ts';
import { openCart } from '../modules/orders/access.ts';
import { freezeCart, markPlaced, placementOf, replaceQuote, unfreezeCart } from '../modules/orders/checkout.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import type { Quote } from '../modules/orders/quote.ts';
import { loadOrder, receiptOf, type StoredOrder } from '../modules/orders/stored-order.ts';
import { nextAttemptStep, startAttempt } from '../modules/payments/attempt-steps.ts';
import { attemptIdOf, loadAttempt, updateAttempt } from '../modules/payments/attempts.ts';
import { cardTokenFor } from '../modules/payments/card-token.ts';
import { admitCard, callerOf, inCardsTurn } from '../modules/payments/decline-limits.ts';
import { requireGateway } from '../modules/payments/gateway.ts';
import { chargeCard, purchaseEvent, type Finding } from '../modules/payments/purchases.ts';
import { queueRefund } from '../modules/payments/refunds.ts';
import type { AttemptRow } from '../modules/payments/tables.ts';
import { answerFor, awaitAttempt } from './answer-attempt.ts';
import { releaseHold, takeHold } from './hold-goods.ts';
import { announceChanges, carryOutOrderStep } from './move-order.ts';
import { quoteOrder } from './price-order.ts';
import { sendRefunds } from './refund-order.ts';

interface Submission {
  orderId: string;
  /** The `Idempotency-Key`, which names the attempt. */
  key: string;
  memberId: string | undefined;
  ip: string;
  request: SubmitRequest;
}

/** Validates on current prices, charges once at most, and places the order. */
export async function placeOrder(services: Services, submission: Submission): Promise<Placement> {
  const { orderId, key, memberId, request } = submission;
  const attemptId = attemptIdOf(orderId, key);
  try {
    const cart = await openCart(services, orderId, memberId);
    if (memberId) await requireGrant(services, memberId, request.grant);
    const quote = await quoteOrder(services, cart, request);
    if (quote.paymentType === 'pip' || quote.totalCents === 0) return await placeUncharged(services, attemptId, quote);
    await chargeAndPlace(services, attemptId, quote, submission);
  } catch (error) {
    // A repeat always ends up here, since its first use has frozen or placed the cart, or holds the key.
    const first = error instanceof Refusal ? await awaitAttempt(services, attemptId) : undefined;
    if (!first) throw error;
    return answerFor(services, first);
  }
  return answerFor(services, await loadAttempt(services.db, attemptId));
}

/** With nothing to charge there is nothing to wait for, and one unit of work does it all. */
function placeUncharged(services: Services, id: string, quote: Quote): Promise<Placement> {
  const { order, store, totalCents, paymentType } = quote;
  const payment = { type: paymentType, amount: toDollars(totalCents) };
  return inUnitOfWorkAt(services, DINER, store.id, async (work) => {
    const checkout = { stored: await freezeAndHold(work, quote, id), store: order.restaurant };
    const step = await startAttempt(work, { id, order_id: order.id }, { type: 'submit.uncharged', payment });
    if (!step) throw keyUsed();
    if (totalCents > 0) await admitPayInPerson(work, { store, phone: order.customer?.phone ?? '', totalCents });
    await carryOut(step, ATTEMPT_ACTIONS, { services, work, attempt: step.attempt, checkout });
    return placementOf(checkout.stored);
  });
}

/** The attempt is on disk before the gateway hears of it, and no transaction waits for the gateway. */
async function chargeAndPlace(
  services: Services,
  id: string,
  quote: Quote,
  { request, ip }: Submission,
): Promise<void> {
  const { order, totalCents: cents } = quote;
  const card_token = await cardTokenFor(requireGateway(services), order.restaurant, request);
  const given = { id, order_id: order.id, cents, card_token, caller: callerOf(ip) };
  const attempt = await inCardsTurn(() =>
    inUnitOfWorkAt(services, DINER, quote.store.id, async (work) => {
      await freezeAndHold(work, quote, id);
      // After the store's rows, so that waiting for them never holds up this address at other stores.
      await admitCard(work, given);
      const step = await startAttempt(work, given, { type: 'submit.card' });
      if (!step) throw keyUsed();
      return step.attempt;
    }),
  );
  await settleAttempt(services, attempt, await chargeCard(services, attempt, order, ip));
}

/** Undoes the work. The caller then hears what became of the key's first use. */
const keyUsed = (): Refusal => new Refusal(409, 'attempt_closed', NOT_CHARGED_MESSAGE);

/** Closes the cart to edits, and takes its slot, stock and coupon uses. */
async function freezeAndHold(work: Work, quote: Quote, attemptId: string): Promise<StoredOrder> {
  // The cart comes first, so that a second submit of it is not told that its own last unit has gone.
  const frozen = await freezeCart(work, quote.stored, quote, attemptId);
  const held = await holdQuoted(work, quote);
  return held === quote ? frozen : replaceQuote(work, frozen, held);
}

/** An order for now moves on to the next free slot; one for later is refused by its time, and an item by its line. */
async function holdQuoted(work: Work, quote: Quote): Promise<Quote> {
  try {
    await takeHold(work, quote.hold);
    return quote;
  } catch (error) {
    if (error instanceof OutOfStock) quote.recount(error.itemId, error.left);
    if (!(error instanceof Refusal) || error.code !== 'slot_full') throw error;
    return holdQuoted(work, quote.withoutSlot());
  }
}

/** Takes the attempt's step for what the gateway said. Any number of requests and processes may do so at once. */
export async function settleAttempt(services: Services, attempt: AttemptRow, finding: Finding): Promise<void> {
  const checkout = await loadCheckout(services, attempt);
  const sale = checkout && { store: checkout.store, dueAt: (receiptOf(checkout.stored).due_timestamp ?? 0) * 1000 };
  const step = nextAttemptStep(attempt, purchaseEvent(services, attempt, finding, sale), services.settings.payments);
  if (!step) return;

  const wasFirst = await inUnitOfWorkAt(services, DINER, checkout?.stored.storeId, async (work) => {
    if (!(await updateAttempt(work, attempt, step.attempt))) return false;
    await carryOut(step, ATTEMPT_ACTIONS, { services, work, attempt: step.attempt, checkout });
    return true;
  });
  // Somebody else was quicker. If they gave the attempt up, a charge has yet to go back.
  const current = wasFirst ? undefined : await loadAttempt(services.db, attempt.id);
  if (current) await settleAttempt(services, current, finding);
}

/** A cart that an attempt has frozen, and its store. */
interface Checkout {
  stored: StoredOrder;
  store: Store;
}

async function loadCheckout(services: Services, attempt: AttemptRow): Promise<Checkout | undefined> {
  const stored = await loadOrder(services.db, attempt.order_id);
  return stored?.frozenBy === attempt.id ? { stored, store: await currentStore(services, stored.storeId) } : undefined;
}

interface Scope {
  services: Services;
  work: Work;
  attempt: AttemptRow;
  checkout: Checkout | undefined;
}

const ATTEMPT_ACTIONS: ActionMap<typeof paymentAttemptMachine, Scope> = {
  /** The fulfilment chart emits `order.placed`, whose subscribers send the receipt, the webhook and the live news. */
  async placeOrder({ services, work, checkout }, { payment }) {
    if (!checkout) throw new Error('The attempt is pending, but its cart is not frozen.');
    const { stored, store } = checkout;
    const step = requireOrderStep(presentPlaced(stored, store), { type: 'order.place' });
    const changes = await carryOutOrderStep(step, { services, work, stored });
    checkout.stored = await markPlaced(work, stored, step.after.value, payment);
    await openTicket(work, presentPlaced(checkout.stored, store), announceChanges(work, checkout, changes));
  },

  async reopenCart({ work, attempt }) {
    const hold = await unfreezeCart(work, attempt.order_id, attempt.id);
    if (hold) await releaseHold(work, hold);
  },

  async reverseCharge({ services, work, attempt }) {
    await queueRefund(work, attempt, { key: 'reversal', cents: 'rest' });
    work.afterCommit(() => sendRefunds(services, attempt.id));
  },
};
