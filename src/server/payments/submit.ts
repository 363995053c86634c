import type { Placement, SubmitRequest } from '../../domain/generated/order-api.ts';
import { toDollars } from '../../domain/pricing/money.ts';
import { NOT_CHARGED_MESSAGE } from '../../domain/paying/payment.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireGrant } from '../accounts/identity.ts';
import { admitPayInPerson } from '../fulfilment/pay-in-person.ts';
import { openCart } from '../orders/access.ts';
import { freezeOrder } from '../orders/checkout.ts';
import { quoteOrder, type Quote } from '../orders/quote.ts';
import type { Services } from '../services.ts';
import { answerFor, awaitAttempt } from './attempt-answers.ts';
import { attemptIdOf, loadAttempt, recordAttempt } from './attempts.ts';
import { admitCard, callerOf } from './decline-limits.ts';
import { placeFrozen } from './place.ts';
import { checkAttempt, settleAttempt } from './settle.ts';
import { nextCheck, requireGateway } from './shop-gateway.ts';
import type { AttemptRow } from './tables.ts';
import { cardTokenFor } from './tender.ts';

interface Submission {
  orderId: string;
  key: string;
  memberId: string | undefined;
  ip: string;
  request: SubmitRequest;
}

/** Rolls the transaction back. The caller then hears what became of the key's first use. */
const keyUsed = () => new Refusal(409, 'attempt_closed', NOT_CHARGED_MESSAGE);

/** With nothing to charge there is nothing to wait for, and one transaction does it all. */
async function placeUncharged(services: Services, id: string, quote: Quote): Promise<Placement> {
  const { order, store, totalCents, paymentType } = quote;
  const { placement, announce } = await services.db.transaction().execute(async (trx) => {
    const frozen = await freezeOrder(trx, quote, id);
    const attempt = { id, order_id: order.id, state: 'placed', cents: 0, started_at: Date.now() } as const;
    if (!(await recordAttempt(trx, attempt))) throw keyUsed();
    if (totalCents > 0)
      await admitPayInPerson(services, trx, { store, phone: order.customer?.phone ?? '', totalCents });
    return placeFrozen(services, trx, frozen, order.restaurant, { type: paymentType, amount: toDollars(totalCents) });
  });
  announce();
  return placement;
}

/** Record, then charge, then place. After a crash between any two, the settling job goes on from the record. */
async function chargeAndPlace(
  services: Services,
  id: string,
  quote: Quote,
  { request, ip }: Submission,
): Promise<void> {
  const { order, totalCents: cents } = quote;
  const gateway = requireGateway(services);
  const cardToken = await cardTokenFor(gateway, order.restaurant, request);
  const now = Date.now();
  const attempt: AttemptRow = {
    id,
    order_id: order.id,
    state: 'pending',
    cents,
    started_at: now,
    card_token: cardToken,
    purchase_id: null,
    caller: callerOf(ip),
    error: null,
    message: null,
    check_at: nextCheck(services, now),
  };
  await services.db.transaction().execute(async (trx) => {
    await freezeOrder(trx, quote, id);
    await admitCard(services, trx, attempt);
    if (!(await recordAttempt(trx, attempt))) throw keyUsed();
  });

  const description = `Online order, ${order.restaurant.name}`;
  const email = order.customer?.email ?? '';
  const outcome = await gateway.purchase({ cardToken, cents, reference: id, description, email, ip });
  if (outcome.state === 'unknown') await checkAttempt(services, attempt);
  else await settleAttempt(services, attempt, outcome);
}

async function quoteSubmission(services: Services, { orderId, memberId, request }: Submission): Promise<Quote> {
  const stored = await openCart(services, orderId, memberId);
  if (memberId) await requireGrant(services, memberId, request.grant);
  return quoteOrder(services, stored, request);
}

/** Validates on current prices, charges at most once, and places the order. */
export async function submitOrder(services: Services, submission: Submission): Promise<Placement> {
  const id = attemptIdOf(submission.orderId, submission.key);
  try {
    const quote = await quoteSubmission(services, submission);
    if (quote.paymentType === 'pip' || quote.totalCents === 0) return await placeUncharged(services, id, quote);
    await chargeAndPlace(services, id, quote, submission);
  } catch (error) {
    // A repeat always ends up here, since its first use has frozen or placed the cart, or holds the key.
    const attempt = error instanceof Refusal ? await awaitAttempt(services, id) : undefined;
    if (!attempt) throw error;
    return answerFor(services, attempt);
  }
  return answerFor(services, await loadAttempt(services.db, id));
}
