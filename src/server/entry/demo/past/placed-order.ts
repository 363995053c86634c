// An invented order from its payment to its end, written down as the workflows would have left it.
import { keptLots, refundableLines } from '../../../../domain/fulfilment/open-lines.ts';
import type { OrderRefund } from '../../../../domain/generated/order-api.ts';
import { dayOf } from '../../../../domain/loyalty/days.ts';
import { earningsOf } from '../../../../domain/loyalty/earning.ts';
import type { RunningProgramme } from '../../../../domain/loyalty/programme.ts';
import { giveRewardsBack, newPurchase, settleEarnings, spendReward } from '../../../../domain/loyalty/purchase.ts';
import type { Hold } from '../../../../domain/ordering/hold.ts';
import { toCents, toDollars } from '../../../../domain/pricing/money.ts';
import { MINUTE_MS, unixSeconds } from '../../../../domain/time/calendar.ts';
import { startTime } from '../../../modules/fulfilment/tickets.ts';
import { asPlaced, receiptFor } from '../../../modules/orders/checkout.ts';
import type { Quote } from '../../../modules/orders/quote.ts';
import type { Receipt } from '../../../modules/orders/stored-order.ts';
import type { PastCharge } from '../../../modules/payments/past-charges.ts';
import type { Chance } from './chance.ts';
import type { Diner, Membership } from './diners.ts';
import { CREW, type Fate, type Step } from './kitchen.ts';
import { chargeCard, giveBack, payInPerson, type Books } from './payments.ts';

export interface Past extends Books {
  chance: Chance;
  now: number;
  programme: RunningProgramme | undefined;
  holds: Hold[];
}

export interface Sale {
  at: number;
  diner: Diner;
  quote: Quote;
  fate: Fate;
}

interface Refunded {
  refund: OrderRefund;
  at: number;
  steps: Step[];
}

/** All of an order that was called off, and now and then a unit that something was wrong with. */
function refundOf(past: Past, { quote, fate }: Sale, charge: PastCharge): Refunded | undefined {
  const { chance, now } = past;
  const arrived = (at: number): Step => ({ event: 'order.refunded', at, by: 'system' });
  if (fate.isCalledOff) {
    const at = fate.finishedAt;
    return { refund: giveBack(past, charge, { key: 'cancel', at }), at, steps: [arrived(at)] };
  }
  if (fate.cancelReason || fate.isPlain || quote.hold.rewards || !chance.happens(0.025)) return undefined;
  const at = fate.finishedAt + Math.round(chance.around(180, 1.3) * MINUTE_MS);
  const payment = { type: 'cc', amount: toDollars(charge.cents) } as const;
  const line = refundableLines({ ...quote.order, payment }, quote.bill).at(-1);
  const cents = toCents(line?.unit_amounts[0] ?? 0);
  if (!line || cents === 0 || at > now) return undefined;
  const refund = giveBack(past, charge, {
    key: 'staff:1',
    at,
    cents,
    units: [{ line_id: line.id, first: 0, quantity: 1 }],
  });
  return { refund, at, steps: [{ event: 'order.refund_requested', at, by: CREW }, arrived(at)] };
}

function earn(
  { programme, rows }: Past,
  { at, quote, fate }: Sale,
  { card }: Membership,
  receipt: Receipt,
  refundedAt?: number,
): void {
  if (!programme) return;
  const account = { wallet: card.wallet, programme, purchase: newPurchase(receipt.id) };
  const earnOn = (refunds: OrderRefund[], at: number, news = ''): void => {
    const earnings = earningsOf(keptLots({ refunds }, quote.bill), receipt.loyalty?.stamps ?? []);
    settleEarnings(account, { earnings, reason: `Online order ${receipt.short_id}${news}`, at, date: dayOf(at) });
  };
  for (const reward of quote.hold.rewards?.chosen ?? []) spendReward(account, reward, 'on an online order', at);
  if (fate.isCalledOff) giveRewardsBack(account, 'the order did not go ahead', fate.finishedAt);
  if (!fate.cancelReason) {
    earnOn([], fate.finishedAt);
    if (refundedAt) earnOn(receipt.refunds ?? [], refundedAt, ' had items refunded');
  }
  rows.loyalty_purchases.push({ id: receipt.id, card_id: card.row.id, record: JSON.stringify(account.purchase) });
}

/** Today's stock and slots are not the past's, so only the uses of coupons and offers are taken. */
function countUses({ rows, holds }: Past, { hold, order, store }: Quote): void {
  if (hold.coupons.length > 0 || hold.limits)
    holds.push({ storeId: store.id, stock: [], coupons: hold.coupons, limits: hold.limits });
  for (const { id, uses } of (order.active_offers ?? []).filter(({ reward }) => !reward)) {
    const tally = rows.offer_tallies.find(({ offer_id, store_id }) => offer_id === id && store_id === store.id);
    if (tally) tally.uses += uses;
    else rows.offer_tallies.push({ offer_id: id, store_id: store.id, uses });
  }
}

export function placeOrder(past: Past, sale: Sale): void {
  const { at, diner, quote, fate } = sale;
  const { stored, paymentType, totalCents } = quote;
  const charge = paymentType === 'cc' && totalCents > 0 ? chargeCard(past, quote, diner, 'placed', at) : undefined;
  if (!charge) payInPerson(past, quote, at);
  const refunded = charge && refundOf(past, sale, charge);

  const payment = {
    type: paymentType,
    amount: toDollars(totalCents),
    card_type: charge?.brand,
    last_four: charge?.lastFour,
  };
  const ending = { demo: true, cancel_reason: fate.cancelReason, refunds: refunded && [refunded.refund] };
  const { receipt, columns } = asPlaced({ ...stored, receipt: { ...receiptFor(quote), ...ending } }, payment, at);
  const steps = [...fate.steps, ...(refunded?.steps ?? [])];
  past.rows.orders.push({
    ...columns,
    id: stored.id,
    store_id: stored.storeId,
    member_id: stored.memberId,
    status: fate.cancelReason ? 'cancelled' : 'completed',
    version: steps.length + 2,
    bill: JSON.stringify(quote.bill),
    is_demo: 1,
  });
  past.rows.tickets.push({
    order_id: stored.id,
    store_id: stored.storeId,
    start_at: startTime(quote.order, at),
    acknowledged: 1,
    finished_at: fate.finishedAt,
    refund_outstanding: 0,
    history: JSON.stringify(steps.map(({ at, ...step }) => ({ ...step, timestamp: unixSeconds(at) }))),
  });
  if (!fate.isCalledOff) countUses(past, quote);
  if (diner.membership) earn(past, sale, diner.membership, receipt, refunded?.at);
}
