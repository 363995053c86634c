// Placing an order, top to bottom: quote the cart, freeze it, and begin a payment attempt. The attempt then follows the
// `paymentAttempt` chart, whose actions end this file: charge the card, then hand the order to the store or reopen the
// cart. After a crash between any two steps, `settle-payments.ts` goes on from the stored attempt.
import { paymentAttemptMachine, type AttemptEvent } from '../../../machines/payment-attempt.ts';
import type { Placement, Store, SubmitRequest } from '../../domain/generated/order-api.ts';
import { NOT_CHARGED_MESSAGE } from '../../domain/paying/payment.ts';
import { toDollars } from '../../domain/pricing/money.ts';
import { referenceOf } from '../../domain/reference.ts';
import { Refusal } from '../../domain/refusal.ts';
import { DINER, type UnplacedPayment } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { carryOut, type ActionMap } from '../infra/stored-chart.ts';
import { inUnitOfWorkAt, type Work } from '../infra/unit-of-work.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { admitPayInPerson } from '../modules/fulfilment/pay-in-person.ts';
import { requireOrderStep } from '../modules/fulfilment/steps.ts';
import { openTicket } from '../modules/fulfilment/tickets.ts';
import { recordStep } from '../modules/incidents/order-steps.ts';
import { OutOfStock } from '../modules/inventory/stock.ts';
import { requireGrant } from '../modules/members/tokens.ts';
import { LimitReached } from '../modules/offers/uses.ts';
import { openCart } from '../modules/orders/access.ts';
import { freezeCart, markPlaced, placementOf, saveQuote, unfreezeCart, withQuote } from '../modules/orders/checkout.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import type { Quote } from '../modules/orders/quote.ts';
import { loadOrder, receiptOf, type StoredOrder } from '../modules/orders/stored-order.ts';
import { nextAttemptStep, startAttempt, type AttemptStep, type NewAttempt } from '../modules/payments/attempt-steps.ts';
import { attemptIdOf, loadAttempt, updateAttempt } from '../modules/payments/attempts.ts';
import { cardTokenFor } from '../modules/payments/card-token.ts';
import { admitCard, callerOf, inCardsTurn } from '../modules/payments/decline-limits.ts';
import { requireChargeable, requireGateway } from '../modules/payments/gateway.ts';
import { chargePayment, isCharged } from '../modules/payments/money-moved.ts';
import {
  cancelIntent,
  openIntent,
  purchase,
  purchaseEvent,
  type Buyer,
  type PurchaseResult,
  type WaitingOrder,
} from '../modules/payments/purchases.ts';
import { queueRefund } from '../modules/payments/refunds.ts';
import { closeReview, openReview } from '../modules/payments/reviews.ts';
import type { AttemptRow } from '../modules/payments/tables.ts';
import { noteStep } from '../modules/reports/funnel.ts';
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
    noteStep(services, orderId, quote.store, 'payment');
    if (quote.paymentType === 'pip' || quote.totalCents === 0) return await submitUncharged(services, attemptId, quote);
    await submitCard(services, attemptId, quote, submission);
  } catch (error) {
    // A repeat always ends up here, since its first use has frozen or placed the cart, or holds the key.
    const first = error instanceof Refusal ? await awaitAttempt(services, attemptId) : undefined;
    if (!first) throw error;
    return answerFor(services, first);
  }
  return answerFor(services, await loadAttempt(services.db, attemptId));
}

/** With nothing to charge there is nothing to wait for, and one unit of work does it all. */
function submitUncharged(services: Services, id: string, quote: Quote): Promise<Placement> {
  const { order, store, totalCents, paymentType } = quote;
  const payment = { type: paymentType, amount: toDollars(totalCents) };
  return inUnitOfWorkAt(services, DINER, store.id, async (work) => {
    const cart = await freezeAndHold(work, quote, id);
    if (totalCents > 0) await admitPayInPerson(work, { store, phone: order.customer?.phone ?? '', totalCents });
    const given = { id, order_id: order.id };
    const isFirstUse = await beginAttempt({ services, work, cart }, given, { type: 'submit.uncharged', payment });
    if (!isFirstUse) throw keyUsed();
    return placementOf(cart.stored);
  });
}

/** It resolves when the gateway has answered, and the attempt has taken its step for that answer. */
async function submitCard(services: Services, id: string, quote: Quote, { request, ip }: Submission): Promise<void> {
  const { order, totalCents: cents } = quote;
  const gateway = requireGateway(services);
  requireChargeable(services, cents);
  const card_token = await cardTokenFor(gateway, order.restaurant, request);
  const given = { id, order_id: order.id, cents, card_token, gateway: gateway.name, caller: callerOf(ip) };
  const submit = { type: 'submit.card', ip, needsIntent: gateway.intents !== undefined } as const;
  await inCardsTurn(() =>
    inUnitOfWorkAt(services, DINER, quote.store.id, async (work) => {
      const cart = await freezeAndHold(work, quote, id);
      await saveQuote(work, cart.stored);
      // After the store's rows, so that waiting for them never holds up this address at other stores.
      await admitCard(work, given);
      const isFirstUse = await beginAttempt({ services, work, cart }, given, submit);
      if (!isFirstUse) throw keyUsed();
    }),
  );
}

/** Undoes the work. The caller then hears what became of the key's first use. */
const keyUsed = (): Refusal => new Refusal(409, 'attempt_closed', NOT_CHARGED_MESSAGE);

/** A cart that an attempt has closed to edits, and its store. */
interface FrozenCart {
  stored: StoredOrder;
  store: Store;
}

/** Closes the cart to edits, and takes its slot, its stock, its uses of coupons and offers, and its rewards. */
async function freezeAndHold(work: Work, quote: Quote, attemptId: string): Promise<FrozenCart> {
  // The cart comes first, so that a second submit of it is not told that its own last unit has gone.
  const frozen = await freezeCart(work, quote.stored, attemptId);
  return { stored: withQuote(frozen, await holdQuoted(work, quote)), store: quote.order.restaurant };
}

/** An order for now moves on to the next free slot; one for later is refused by its time, and an item by its line. */
async function holdQuoted(work: Work, quote: Quote): Promise<Quote> {
  try {
    await takeHold(work, quote.hold, quote.stored.memberId);
    return quote;
  } catch (error) {
    if (error instanceof OutOfStock) quote.refuseShortage(error.itemId, error.left);
    if (error instanceof LimitReached) quote.refuseUsedUp(error.source, error.uses);
    if (!(error instanceof Refusal) || error.code !== 'slot_full') throw error;
    return holdQuoted(work, quote.withoutSlot());
  }
}

/** Takes an attempt's first step. Says whether its key was still unused. */
export async function beginAttempt(
  scope: Omit<AttemptScope, 'attempt'>,
  given: NewAttempt,
  event: AttemptEvent,
): Promise<boolean> {
  const step = await startAttempt(scope.work, given, event);
  if (step) await carryOutAttemptStep(scope, step);
  return step !== undefined;
}

/** Takes the attempt's step for what the gateway said. */
export function settleAttempt(services: Services, attempt: AttemptRow, result: PurchaseResult): Promise<void> {
  const card = 'id' in result && result.lastFour ? { card_type: result.brand, last_four: result.lastFour } : {};
  return moveAttempt(services, { ...attempt, ...card }, (order) => purchaseEvent(services, attempt, result, order));
}

/** Takes one step of the chart. Any number of requests and processes may do so at once. */
export async function moveAttempt(
  services: Services,
  attempt: AttemptRow,
  eventFor: (order: WaitingOrder | undefined) => AttemptEvent,
): Promise<void> {
  const cart = await loadFrozenCart(services, attempt);
  const order = cart && { store: cart.store, dueAt: (receiptOf(cart.stored).due_timestamp ?? 0) * 1000 };
  const event = eventFor(order);
  if (event.type === 'gateway.unreachable')
    services.log.warn({ order: referenceOf(attempt.order_id) }, 'the gateway did not say what became of a payment');
  const step = nextAttemptStep(attempt, event, services.settings.payments);
  if (!step) return;

  const wasFirst = await inUnitOfWorkAt(services, DINER, cart?.stored.storeId, (work) =>
    takeAttemptStep({ services, work, attempt, cart }, step),
  );
  // Somebody else was quicker. If they gave the attempt up, a charge has yet to go back.
  const current = wasFirst ? undefined : await loadAttempt(services.db, attempt.id);
  if (current) await moveAttempt(services, current, eventFor);
}

/** Says whether the attempt was still as it was read, and so whether the step was taken. */
export async function takeAttemptStep(scope: AttemptScope, step: AttemptStep): Promise<boolean> {
  const isUnchanged = await updateAttempt(scope.work, scope.attempt, step.attempt);
  if (!isUnchanged) return false;
  if (isCharged(step.attempt) && !isCharged(scope.attempt)) {
    const payment = chargePayment(step.attempt, Date.now());
    scope.work.emit({ type: 'money.moved', payment, store: scope.cart?.store });
  }
  await carryOutAttemptStep(scope, step);
  if (step.attempt.error) scope.work.emit({ type: 'payment.not_placed', payment: unplaced(step.attempt, scope.cart) });
  return true;
}

function unplaced({ id, order_id, started_at, cents, last_four }: AttemptRow, cart?: FrozenCart): UnplacedPayment {
  const { storeId, memberId, receipt } = cart?.stored ?? {};
  const payer = { storeId, memberId, customer: receipt?.customer };
  return { attemptId: id, orderId: order_id, at: started_at, cents, lastFour: last_four ?? undefined, ...payer };
}

async function carryOutAttemptStep(scope: Omit<AttemptScope, 'attempt'>, step: AttemptStep): Promise<void> {
  const { attempt } = step;
  await recordStep(scope.work, attempt.order_id, step, attempt.error);
  await carryOut(step, ATTEMPT_ACTIONS, Object.assign({}, scope, { attempt }));
}

async function loadFrozenCart(services: Services, attempt: AttemptRow): Promise<FrozenCart | undefined> {
  const stored = await loadOrder(services.db, attempt.order_id);
  if (stored?.frozenBy !== attempt.id) return undefined;
  return { stored, store: await currentStore(services, stored.storeId, stored.revisions) };
}

interface AttemptScope {
  services: Services;
  work: Work;
  attempt: AttemptRow;
  /** Missing once the attempt has let go of it. `handToStore` leaves the placed order in it. */
  cart?: FrozenCart;
}

function requireCart({ cart }: AttemptScope): FrozenCart {
  if (!cart) throw new Error('The attempt holds no cart.');
  return cart;
}

function buyerOf(scope: AttemptScope, ip: string): Buyer {
  const { stored, store } = requireCart(scope);
  return { storeName: store.name, email: receiptOf(stored).customer?.email ?? '', ip };
}

const ATTEMPT_ACTIONS: ActionMap<typeof paymentAttemptMachine, AttemptScope> = {
  openIntent(scope, { ip }) {
    const { services, work, attempt } = scope;
    const buyer = buyerOf(scope, ip);
    work.afterCommit(async () => {
      const event = await openIntent(services, attempt, buyer);
      await moveAttempt(services, attempt, () => event);
    });
  },

  cancelIntent({ services, work, attempt }) {
    work.afterCommit(async () => {
      if (await cancelIntent(services, attempt))
        await moveAttempt(services, attempt, () => ({ type: 'purchase.failed' }));
    });
  },

  /** The attempt is on disk before the gateway hears of it, and no transaction waits for the gateway. */
  chargeCard(scope, { ip }) {
    const { services, work, attempt } = scope;
    const buyer = buyerOf(scope, ip);
    work.afterCommit(async () => settleAttempt(services, attempt, await purchase(services, attempt, buyer)));
  },

  /** The fulfilment chart emits `order.placed`, whose subscribers send the receipt, the webhook and live updates. */
  async handToStore(scope, { payment }) {
    const { services, work } = scope;
    const cart = requireCart(scope);
    const step = requireOrderStep(presentPlaced(cart.stored, cart.store), { type: 'order.place' });
    const changes = await carryOutOrderStep(step, { services, work, stored: cart.stored });
    cart.stored = await markPlaced(work, cart.stored, step.after.value, payment);
    await openTicket(work, presentPlaced(cart.stored, cart.store), announceChanges(work, cart, changes));
    work.afterCommit(() => noteStep(services, cart.stored.id, cart.store, 'placed'));
  },

  async reopenCart({ work, attempt }) {
    const hold = await unfreezeCart(work, attempt.order_id, attempt.id);
    if (hold) await releaseHold(work, hold);
  },

  async reverseCharge({ services, work, attempt }) {
    await queueRefund(work, attempt, { key: 'reversal', cents: 'rest' });
    work.afterCommit(() => sendRefunds(services, attempt));
  },

  openReview: ({ work, attempt }) =>
    openReview(work, { reason: 'charge_unknown', attempt_id: attempt.id, refund_id: null }),
  closeReview: ({ work, attempt }) =>
    closeReview(work, { reason: 'charge_unknown', attempt_id: attempt.id, refund_id: null }),
};
