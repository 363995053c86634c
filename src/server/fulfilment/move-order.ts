import { transition } from 'xstate';
import { fulfilmentMachine, fulfilmentOf, type FulfilmentEvent } from '../../../machines/fulfilment.ts';
import { DAY_MS } from '../../domain/time/calendar.ts';
import { formatClock } from '../../domain/time/clock-labels.ts';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { Order, Store } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { localTime } from '../../domain/time/zoned-time.ts';
import type { Db } from '../db/database.ts';
import { updatePlaced, type PlacedChange } from '../orders/placed.ts';
import { presentPlaced } from '../orders/present.ts';
import { recordRefund, sendRefunds } from '../payments/refunds.ts';
import type { Services } from '../services.ts';
import { recordHistory, type Happening, type TicketChange } from './history.ts';
import { announceOrder } from './news.ts';
import { startTime, UNATTENDED_AFTER_MS } from './placement.ts';
import { changesNothing, refusalOfStep } from './refusals.ts';
import { loadTicket, type HeldTicket } from './tickets.ts';

/** What one transition of the chart comes to. */
interface Plan {
  order: PlacedChange;
  ticket: TicketChange;
  happenings: Happening[];
  releases: boolean;
  refunds: boolean;
}

type Announcement = Pick<Happening, 'event'>;

const CANCEL_REASONS: Partial<Record<FulfilmentEvent['type'], string>> = {
  'diner.cancel': 'Cancelled by the customer.',
  'staff.noShow': 'Nobody came for the order.',
};

function moveDueTime(plan: Plan, order: Order, dueAt: number, now: number): void {
  const earliest = Math.max(now, (order.due_timestamp ?? 0) * 1000);
  if (dueAt <= earliest || dueAt > earliest + DAY_MS) {
    throw new Refusal(422, 'invalid_time', 'The new time must be later than now and the old time, by a day at most.');
  }
  plan.order = { ...plan.order, due_timestamp: dueAt / 1000, delayed: true };
  if (order.ordering_for === 'now') return;

  const { date, minutes } = localTime(order.restaurant.tz, dueAt);
  plan.order = { ...plan.order, order_date: date, time: minutes, eta: formatClock(minutes) };
  const startAt = startTime({ ...order, due_timestamp: dueAt / 1000 }, now);
  if (order.status_code !== 'received' || startAt <= now) return;
  // It goes back among the scheduled orders, and has to call for staff again when its time comes.
  plan.ticket = { start_at: startAt, acknowledged: 0, escalate_at: startAt + UNATTENDED_AFTER_MS };
}

function planStep(order: Order, acknowledged: boolean, event: FulfilmentEvent, by: string): Plan | undefined {
  const before = fulfilmentOf(order.status_code, fulfilmentFacts(order, acknowledged));
  if (!before.can(event)) {
    if (changesNothing(order, acknowledged, event)) return undefined;
    throw refusalOfStep(order, event);
  }

  const now = Date.now();
  const [after, actions] = transition(fulfilmentMachine, before, event);
  const cancel_reason = 'reason' in event ? event.reason.trim() : CANCEL_REASONS[event.type];
  const plan: Plan = {
    order: { status_code: after.value, cancel_reason },
    ticket: after.hasTag('active') ? {} : { finished_at: now, escalate_at: null, owing_phone: null },
    happenings: [],
    releases: false,
    refunds: false,
  };
  const idCheck = 'idChecked' in event && event.idChecked && { id_checked: true };
  for (const action of actions) {
    if (action.type === 'announce') plan.happenings.push({ ...(action.params as Announcement), by, ...idCheck });
    if (action.type === 'markSeen') plan.ticket = { acknowledged: 1, escalate_at: null };
    if (action.type === 'markArrived') plan.order.arrived_timestamp = Math.floor(now / 1000);
    if (action.type === 'moveDueTime' && 'dueAt' in event) moveDueTime(plan, order, event.dueAt, now);
    if (action.type === 'releaseReservation') plan.releases = true;
    if (action.type === 'refundBalance') plan.refunds = before.context.paidByCard;
  }
  return plan;
}

/** False, with nothing written, if the order changed after it was read. */
async function carryOut(services: Services, trx: Db, { stored }: HeldTicket, plan: Plan): Promise<boolean> {
  const updated = await updatePlaced(trx, plan.releases ? stored : { ...stored, hold: undefined }, plan.order);
  if (!updated) return false;
  const refunded = plan.refunds
    ? await recordRefund(trx, { orderId: stored.id, key: 'cancel', cents: 'rest' })
    : undefined;
  await recordHistory(services, trx, refunded ?? updated, plan.happenings, plan.ticket);
  return true;
}

/** Takes one step of the `fulfilment` chart, or refuses it. Of two steps that race, the loser is judged afresh. */
export async function moveOrder(
  services: Services,
  store: Store,
  orderId: string,
  event: FulfilmentEvent,
  by: string,
): Promise<void> {
  const held = await loadTicket(services.db, store.id, orderId);
  const plan = planStep(presentPlaced(held.stored, store), held.row.acknowledged === 1, event, by);
  if (!plan) return;
  const written = await services.db.transaction().execute((trx) => carryOut(services, trx, held, plan));
  if (!written) return moveOrder(services, store, orderId, event, by);
  announceOrder(services, orderId, store.id);
  if (plan.refunds) await sendRefunds(services, orderId);
}
