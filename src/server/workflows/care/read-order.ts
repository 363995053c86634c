// An order as head office sees it, or a cart whose payment was tried. Each role is sent only what it may see.
import {
  attemptEvents,
  summarizeCharges,
  type AttemptFacts,
  type RefundFacts,
} from '../../../domain/care/payment-story.ts';
import { wordOfEmail } from '../../../domain/care/search-terms.ts';
import { inOrder } from '../../../domain/care/timeline.ts';
import { centsLeft, tipCentsLeft } from '../../../domain/fulfilment/refund-requests.ts';
import { currentRefunds } from '../../../domain/fulfilment/refund-status.ts';
import type { CareOrder, FoundOrder, Person } from '../../../domain/generated/office-api.ts';
import type { Order, PersonalInfo } from '../../../domain/generated/order-api.ts';
import type { Ticket } from '../../../domain/generated/staff-api.ts';
import { coversStore, may } from '../../../domain/office/roles.ts';
import { toCents, toDollars } from '../../../domain/pricing/money.ts';
import { referenceOf } from '../../../domain/reference.ts';
import { DAY_MS } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../../infra/services.ts';
import { idsWithTerms } from '../../modules/care/terms.ts';
import { customerOf, loadUnplaced } from '../../modules/care/unplaced-payments.ts';
import { readStoreRecords } from '../../modules/catalog/workplaces.ts';
import { rewardsSpentOn } from '../../modules/loyalty/purchases.ts';
import { isForgotten, withoutPerson } from '../../modules/orders/former-members.ts';
import { orderNotFound } from '../../modules/orders/refusals.ts';
import { billOf, loadOrder, type StoredOrder } from '../../modules/orders/stored-order.ts';
import { cardAttemptsOf, loadAttempt } from '../../modules/payments/attempts.ts';
import { refundsOf } from '../../modules/payments/refunds.ts';
import type { RefundRow } from '../../modules/payments/tables.ts';
import { readTicket } from '../read-tickets.ts';
import { attemptFacts, refundFacts } from './attempt-facts.ts';
import { listOrders, statusOf } from './list-orders.ts';
import { eventsOfOrder } from './read-timeline.ts';

const MOST_NEARBY = 10;

export const isOver = (status: Order['status_code']): boolean => status === 'completed' || status === 'cancelled';

/** The courier's page shows the diner's door. */
function withoutContact(order: Order): Order {
  const { restaurant, version, status, status_code, courier, ...receipt } = order;
  return { ...withoutPerson(receipt, 'completed'), restaurant, version, status, status_code };
}

function standingRefunds(order: Order, rows: RefundRow[]): RefundFacts[] {
  return currentRefunds(order).flatMap(({ id, amount }) => {
    const row = rows.find((refund) => refund.id === id);
    const isPaidAnotherWay = order.settled_refund_ids?.includes(id) ?? false;
    return row ? { ...refundFacts(row, isPaidAnotherWay), cents: toCents(amount) } : [];
  });
}

async function remediesFor(
  { db, mailer }: Services,
  { order, refundable }: Ticket,
  stored: StoredOrder,
): Promise<CareOrder['remedies']> {
  return {
    refundable,
    amount_left: toDollars(centsLeft(order)),
    tip_left: toDollars(tipCentsLeft(order, billOf(stored))),
    may_resend_receipt: mailer !== undefined && !isForgotten(order),
    returnable_rewards: isOver(order.status_code) && !isForgotten(order) ? await rewardsSpentOn(db, order.id) : [],
  };
}

/** A second charge is often on another cart: the diner began again, or used another device. */
async function ordersNearby(db: Db, { email }: PersonalInfo, timestamp: number, own: string[]): Promise<FoundOrder[]> {
  const around = { from: timestamp * 1000 - DAY_MS, to: timestamp * 1000 + DAY_MS };
  const find = async (table: 'order_terms' | 'payment_terms'): Promise<string[]> =>
    (await idsWithTerms(db, table, wordOfEmail(email).terms, around))
      .filter((id) => !own.includes(id))
      .slice(0, MOST_NEARBY);
  return listOrders(db, await find('order_terms'), await find('payment_terms'));
}

/** Attempts from before they kept their card have it on the receipt. */
function withCardOf(order: Order | undefined, attempt: AttemptFacts): AttemptFacts {
  const { card_type: brand, last_four: lastFour } = order?.payment ?? {};
  return attempt.state === 'placed' ? { ...attempt, brand, lastFour } : attempt;
}

/** `id` is the order's, or that of one of its attempts. The answer never holds an open cart's id, which would open it. */
export async function readOrder(services: Services, reader: Person, id: string): Promise<CareOrder> {
  const { db } = services;
  const orderId = (await loadAttempt(db, id))?.order_id ?? id;
  const stored = await loadOrder(db, orderId);
  const attemptRows = await cardAttemptsOf(db, orderId);
  const attemptIds = attemptRows.map((attempt) => attempt.id);
  const unplaced = await loadUnplaced(db, attemptIds);
  const storeId = stored?.storeId ?? unplaced.find(({ store_id }) => store_id)?.store_id ?? '';
  const isPlaced = stored !== undefined && stored.status !== 'open';
  if ((!isPlaced && attemptRows.length === 0) || !coversStore(reader, storeId)) throw orderNotFound();

  const [store] = await readStoreRecords(db, [storeId]);
  const ticket = isPlaced ? await readTicket(services, storeId, orderId) : undefined;
  const showsContact = may(reader, 'care', 'board');
  const order = ticket && (showsContact && !isForgotten(ticket.order) ? ticket.order : withoutContact(ticket.order));
  const attempts: AttemptFacts[] = [];
  for (const row of attemptRows) attempts.push(withCardOf(order, await attemptFacts(db, row)));
  const charge = attemptRows.find(({ state }) => state === 'placed');
  const refunds = charge ? await refundsOf(db, charge.id) : [];
  const timeline = inOrder(
    attempts.flatMap(attemptEvents),
    ticket && order ? await eventsOfOrder(db, { order, history: ticket.history, refunds, showsContact }) : [],
  );

  const payer = isPlaced ? undefined : unplaced.find(({ customer }) => customer);
  const known = stored?.receipt?.customer ?? (payer && customerOf(payer));
  const customer = showsContact && known?.email ? known : undefined;
  const isSupport = may(reader, 'care');
  return {
    order,
    status: statusOf(stored?.status ?? 'open'),
    store: store && { name: store.name, tz: store.tz },
    customer,
    summary: summarizeCharges(order, attempts, order ? standingRefunds(order, refunds) : [], store?.tz ?? 'UTC'),
    timeline,
    reference: isSupport ? referenceOf(orderId) : undefined,
    diner_id: isSupport && customer ? (order?.id ?? payer?.id) : undefined,
    nearby:
      isSupport && customer
        ? await ordersNearby(db, customer, timeline[0]?.timestamp ?? 0, [orderId, ...attemptIds])
        : [],
    remedies: isSupport && ticket && stored ? await remediesFor(services, ticket, stored) : undefined,
  };
}
