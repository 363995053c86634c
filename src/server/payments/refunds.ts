import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../db/database.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';
import { lineIdsOf, lockOrder, queueRefund, refundsOf, showRefunds } from './refund-queue.ts';
import { sendRefundsOf } from './send-refunds.ts';
import type { AttemptRow } from './tables.ts';

interface RefundRequest {
  orderId: string;
  /** A repeat of a key records nothing, unless its refund has failed. */
  key: string;
  cents: number | 'rest';
  lineIds?: string[];
}

function chargeOf(db: Db, orderId: string): Promise<AttemptRow | undefined> {
  return db
    .selectFrom('payment_attempts')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('card_token', 'is not', null)
    .where('state', '=', 'placed')
    .executeTakeFirst();
}

/**
 * Records a refund in the transaction that decides on it, so that a crash cannot lose it. It is capped at what
 * is still charged. Answers with the changed order, or with nothing where there was nothing to give back.
 */
export async function recordRefund(trx: Db, request: RefundRequest): Promise<StoredOrder | undefined> {
  const { orderId, key, lineIds = [] } = request;
  const charge = await chargeOf(trx, orderId);
  if (!charge) return undefined;
  await lockOrder(trx, orderId);
  const earlier = await refundsOf(trx, charge.id);
  const standing = earlier.filter(({ state }) => state !== 'failed');
  if (standing.some((refund) => refund.key === key)) return undefined;

  const line_id = standing.flatMap(lineIdsOf).find((id) => lineIds.includes(id));
  if (line_id) throw new Refusal(409, 'line_refunded', 'That item has already been refunded.', { line_id });

  const left = standing.reduce((cents, refund) => cents - refund.cents, charge.cents);
  const cents = request.cents === 'rest' ? left : Math.min(request.cents, left);
  if (cents <= 0) return undefined;
  await queueRefund(trx, charge, earlier, { key, cents, lineIds });
  return showRefunds(trx, charge);
}

/** Sends an order's recorded refunds now. What is left after a few seconds is the settling job's. */
export async function sendRefunds(services: Services, orderId: string): Promise<void> {
  const charge = await chargeOf(services.db, orderId);
  if (charge) await sendRefundsOf(services, charge.id);
}
