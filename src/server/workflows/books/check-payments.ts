// Compares the payments report with the gateways' own records, a transaction at a time. It changes nothing.
import type { PaymentCheck, PaymentDifference } from '../../../domain/generated/office-api.ts';
import { toDollars } from '../../../domain/pricing/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { centsMoved, differenceOf } from '../../../domain/reports/differences.ts';
import { daysIn, type Period } from '../../../domain/reports/period.ts';
import { viewOf } from '../../../domain/reports/reports.ts';
import { sum } from '../../../domain/sum.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../../infra/services.ts';
import { gatewaysOf } from '../../modules/payments/gateway.ts';
import { hasBacklog } from '../../modules/reports/backlog.ts';
import { readPayments, type BookedPayment } from '../../modules/reports/payments.ts';
import { describeOrders } from './describe-orders.ts';
import { covers, pairPayments, type Pair, type Scope } from './pair-payments.ts';
import { tallyOf } from './read-report.ts';
import { sumBooks } from './tend-books.ts';

const MOST_DAYS = 92;

async function readBooked(db: Db, { from, to }: Period): Promise<BookedPayment[]> {
  const booked: BookedPayment[] = [];
  for (let day = from; day <= to; day++) for await (const some of readPayments(db, day)) booked.push(...some);
  return booked;
}

async function listDifferences(services: Services, pairs: Pair[]): Promise<PaymentDifference[]> {
  const differing = pairs.flatMap((pair) => {
    const verdict = differenceOf(pair.payment, pair.here, pair.there);
    return verdict ? { pair, verdict } : [];
  });
  const differences: PaymentDifference[] = [];
  for (const batch of inBatches(differing.sort((a, b) => a.pair.at - b.pair.at))) {
    const orders = await describeOrders(
      services,
      batch.map(({ pair: { orderId = '', day, storeId } }) => ({ id: orderId, day, storeId })),
    );
    for (const [place, order] of orders.entries()) {
      const { pair, verdict } = batch[place] as (typeof batch)[number];
      const { gateway, transaction, at } = pair;
      differences.push({ ...verdict, gateway, transaction, timestamp: unixSeconds(at), order });
    }
  }
  return differences;
}

/** A gateway lists the whole chain's transactions, so `mostPayments` counts those of every store. */
async function requireCheckable(services: Services, period: Period, mostPayments: number): Promise<void> {
  if (gatewaysOf(services).length === 0)
    throw new Refusal(409, 'no_gateway', 'No gateway is set up, so there is no record to compare with.');
  if (daysIn(period) > MOST_DAYS)
    throw new Refusal(422, 'period_too_long', `A check covers ${MOST_DAYS} days at most.`);
  if (await hasBacklog(services.db))
    throw new Refusal(409, 'books_filling', 'Earlier orders are still being entered. Please try again shortly.');
  await sumBooks(services);
  const count = Number(
    (await tallyOf(services.db, { view: viewOf('payments', 'day'), period, storeIds: undefined })).totals()['payments'],
  );
  if (count <= mostPayments) return;
  const [found, most] = [count, mostPayments].map((number) => number.toLocaleString('en-US'));
  throw new Refusal(
    422,
    'too_many_payments',
    `The chain has ${found} payments on those days, and this check takes ${most}. Choose fewer days.`,
  );
}

export async function checkPayments(services: Services, scope: Scope, mostPayments: number): Promise<PaymentCheck> {
  const { period } = scope;
  await requireCheckable(services, period, mostPayments);
  const nearby = await readBooked(services.db, { from: period.from - 1, to: period.to + 1 });
  const gateways = gatewaysOf(services);
  const paired: Pair[][] = [];
  for (const gateway of gateways) {
    paired.push(
      await pairPayments(
        services,
        gateway,
        scope,
        nearby.filter((payment) => payment.gateway === gateway.name),
      ),
    );
  }
  const pairs = paired.flat();
  const total = (side: 'here' | 'there'): number =>
    toDollars(sum(pairs.map((pair) => centsMoved(pair.payment, pair[side]))));
  return {
    compared: pairs.length,
    here: total('here'),
    there: total('there'),
    unchecked: nearby.filter(
      (payment) => covers(scope, payment) && !gateways.some(({ name }) => name === payment.gateway),
    ).length,
    differences: await listDifferences(services, pairs),
  };
}
