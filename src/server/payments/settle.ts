import { brandProblem } from '../../domain/paying/card.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import { toDollars } from '../../domain/pricing/money.ts';
import { currentStore } from '../catalog/present-store.ts';
import { thawOrder } from '../orders/checkout.ts';
import { loadOrder, type StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';
import { loadAttempt, moveAttempt } from './attempts.ts';
import type { GatewayTransaction, Outcome } from './gateway.ts';
import { placeFrozen } from './place.ts';
import { queueRefund } from './refund-queue.ts';
import { sendRefundsOf } from './send-refunds.ts';
import { gatewayOf, isPatienceOver, nextCheck } from './shop-gateway.ts';
import type { AttemptRow } from './tables.ts';

/** A card token is purged after about 12 hours, and cannot be charged from then on. */
const WATCH_MS = 13 * 3_600_000;

type Ending = Partial<AttemptRow>;

const DECLINED: Ending = {
  state: 'declined',
  error: 'card_declined',
  message: 'Your card was declined. Please check the details or try another card.',
};

/** No fault of the diner's, so it does not count toward the decline limits. */
const failure = (error: string, message: string): Ending => ({ state: 'failed', error, message, caller: null });

const FAILED = failure(
  'payment_failed',
  "We couldn't process your card, and you have not been charged. Please try again.",
);
const UNCONFIRMED = failure(
  'payment_unconfirmed',
  "We couldn't confirm your payment, so your order was not placed. Any charge will be refunded. Please try again.",
);
const TOO_LATE = failure(
  'payment_too_late',
  'Your payment was confirmed too late for this order, so it is being refunded. Please order again.',
);

/** Ends an attempt without an order: the cart opens again, and a charge, if there is one, goes back. */
async function endUnplaced(services: Services, attempt: AttemptRow, ending: Ending, charge?: GatewayTransaction) {
  // An attempt that was given up keeps the reason that its diner was told.
  const reason = attempt.state === 'pending' ? ending : {};
  const moved = await services.db.transaction().execute(async (trx) => {
    const change = { ...reason, check_at: ending.check_at ?? null, purchase_id: charge?.id ?? null };
    if (!(await moveAttempt(trx, attempt, change))) return false;
    await thawOrder(trx, attempt.order_id, attempt.id);
    if (charge) await queueRefund(trx, attempt, [], { key: 'reversal', cents: attempt.cents });
    return true;
  });
  if (moved && charge) await sendRefundsOf(services, attempt.id);
  return moved;
}

function isTooLate(services: Services, attempt: AttemptRow, order: StoredOrder): boolean {
  return isPatienceOver(services, attempt.started_at) && Date.now() > (order.receipt?.due_timestamp ?? 0) * 1000;
}

/** A token does not tell its brand or its gateway, so these rules can only be kept after the charge. */
function objectionTo(charge: GatewayTransaction, store: Store, { settings }: Services): Ending | undefined {
  const isTestCard = charge.onTestGateway && settings.environment === 'production';
  const message = isTestCard ? 'Test cards are not accepted' : brandProblem(charge.brand, store.cards);
  return message ? { state: 'declined', error: 'card_not_accepted', message } : undefined;
}

async function honorCharge(services: Services, attempt: AttemptRow, charge: GatewayTransaction): Promise<boolean> {
  const frozen = await loadOrder(services.db, attempt.order_id);
  if (frozen?.frozenBy !== attempt.id || isTooLate(services, attempt, frozen)) {
    return endUnplaced(services, attempt, TOO_LATE, charge);
  }
  const store = await currentStore(services, frozen.storeId);
  const objection = objectionTo(charge, store, services);
  if (objection) return endUnplaced(services, attempt, objection, charge);

  const payment = {
    type: 'cc',
    amount: toDollars(attempt.cents),
    card_type: charge.brand,
    last_four: charge.lastFour,
  } as const;
  const placed = await services.db.transaction().execute(async (trx) => {
    const change = { state: 'placed', purchase_id: charge.id, caller: null, check_at: null } as const;
    return (await moveAttempt(trx, attempt, change)) ? placeFrozen(services, trx, frozen, store, payment) : undefined;
  });
  placed?.announce();
  return placed !== undefined;
}

/** Acts on a purchase's outcome. Any number of requests and processes may do so at once. */
export async function settleAttempt(services: Services, attempt: AttemptRow, outcome: Outcome): Promise<void> {
  if (outcome.state !== 'approved') {
    await endUnplaced(services, attempt, outcome.state === 'declined' ? DECLINED : FAILED);
    return;
  }
  if (await honorCharge(services, attempt, outcome)) return;
  // Somebody else was quicker. If they gave the attempt up, this charge has yet to go back.
  const current = await loadAttempt(services.db, attempt.id);
  if (current && !current.purchase_id) await endUnplaced(services, current, TOO_LATE, outcome);
}

/** Asks the gateway about an attempt whose outcome is unknown. It never charges. */
export async function checkAttempt(services: Services, attempt: AttemptRow): Promise<void> {
  // Read before asking: silence only counts if the question was put after the time was up.
  const patienceOver = isPatienceOver(services, attempt.started_at);
  const history = await gatewayOf(services)?.history(attempt.card_token ?? '');
  const purchase = history?.find(({ kind, reference }) => kind === 'purchase' && reference === attempt.id);
  if (purchase && purchase.state !== 'unknown') return settleAttempt(services, attempt, purchase);
  if (!patienceOver) return;

  // The diner is let go, but the gateway is watched for as long as a charge could still turn up.
  const isOver = purchase || (history && Date.now() - attempt.started_at > WATCH_MS);
  const check_at = isOver ? null : nextCheck(services, attempt.started_at);
  await endUnplaced(services, attempt, { ...UNCONFIRMED, check_at }, purchase);
}
