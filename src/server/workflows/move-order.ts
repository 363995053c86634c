// A placed order's life: each request of staff or the diner is one step of the `fulfilment` chart.
import { fulfilmentMachine, type FulfilmentEvent } from '../../../machines/fulfilment.ts';
import { dropUnits } from '../../domain/fulfilment/drop-units.ts';
import { ticketFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import { decideRefund } from '../../domain/fulfilment/refund-requests.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import type { HistoryEntry, Ticket } from '../../domain/generated/staff-api.ts';
import type { Actor } from '../../domain/events/shop-events.ts';
import { unixSeconds } from '../../domain/time/calendar.ts';
import type { Services } from '../infra/services.ts';
import { carryOut, type ActionMap } from '../infra/stored-chart.ts';
import { inUnitOfWorkAt, type Work } from '../infra/unit-of-work.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { addToHistory, historyColumns, type NewEntry } from '../modules/fulfilment/history.ts';
import { cancelReasonOf, changesNothing, requireOrderStep, type OrderStep } from '../modules/fulfilment/steps.ts';
import type { TicketChange } from '../modules/fulfilment/tables.ts';
import { loadTicket } from './ticket-queries.ts';
import { delayTo, finishedAt, reopened, SEEN, unseenFrom, updateTicket } from '../modules/fulfilment/tickets.ts';
import { recordStep } from '../modules/incidents/order-steps.ts';
import { placementOf } from '../modules/orders/checkout.ts';
import { amendPlaced, clearHold, lockOrder, type PlacedChange } from '../modules/orders/placed.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { billOf, type StoredOrder } from '../modules/orders/stored-order.ts';
import { releaseHold } from './hold-goods.ts';
import { presentTicket } from './read-tickets.ts';
import { refundOrder } from './refund-order.ts';

/** Takes the step, or refuses it. Of two steps that race, the second is judged on what the first has left. */
export async function moveOrder(
  services: Services,
  actor: Actor,
  { storeId, orderId }: { storeId: string; orderId: string },
  event: FulfilmentEvent,
): Promise<void> {
  const store = await currentStore(services, storeId);
  await inUnitOfWorkAt(services, actor, storeId, (work) => takeOrderStep({ services, work, store }, orderId, event));
}

export async function takeOrderStep(
  { services, work, store }: { services: Services; work: Work; store: Store },
  orderId: string,
  event: FulfilmentEvent,
): Promise<void> {
  const locked = await lockOrder(work, orderId);
  const ticket = presentTicket(await loadTicket(work.db, store.id, orderId), store);
  if (changesNothing(ticket, event)) return;
  const step = requireOrderStep(ticket.order, event, ticketFacts(ticket, Date.now()));

  const idChecked = event.type === 'staff.complete' && event.idChecked;
  const changes = await carryOutOrderStep(step, { services, work, stored: locked, before: ticket, idChecked });
  const status = { status_code: step.after.value, cancel_reason: cancelReasonOf(event) };
  const stored = await amendPlaced(work, locked, { ...status, ...changes.order });
  await updateTicket(work, orderId, announceChanges(work, { stored, store }, changes, ticket.history));
}

/** An order that no other work can change, as it was before the step. */
interface Moving {
  services: Services;
  work: Work;
  stored: StoredOrder;
  /** Missing while the order is being placed. */
  before?: Ticket;
  idChecked?: boolean;
}

/** What a step's actions gather, so that the order and its ticket are each written once. */
interface Changes {
  order: PlacedChange;
  ticket: TicketChange;
  entries: NewEntry[];
}

type Scope = Moving & Changes;

export async function carryOutOrderStep(step: OrderStep, moving: Moving): Promise<Changes> {
  const changes: Changes = { order: {}, ticket: {}, entries: [] };
  await recordStep(moving.work, moving.stored.id, step);
  await carryOut(step, ORDER_ACTIONS, Object.assign({}, moving, changes));
  return changes;
}

/** Emits the step's events with the order as it was written, and answers with what to save on its ticket. */
export function announceChanges(
  work: Work,
  { stored, store }: { stored: StoredOrder; store: Store },
  { ticket, entries }: Changes,
  earlier: HistoryEntry[] = [],
): TicketChange {
  const order = presentPlaced(stored, store);
  const placed = { order, bill: billOf(stored), token: placementOf(stored).token, history: [...earlier] };
  for (const entry of entries) addToHistory(work, placed, entry);
  return { ...ticket, ...historyColumns(order, placed.history) };
}

function ticketOf({ before }: Scope): Ticket {
  if (!before) throw new Error('An order has no ticket until it is placed.');
  return before;
}

const startOf = (scope: Scope): number => ticketOf(scope).start_timestamp * 1000;

const ORDER_ACTIONS: ActionMap<typeof fulfilmentMachine, Scope> = {
  announce: ({ entries, idChecked }, entry) => entries.push({ ...entry, ...(idChecked && { id_checked: true }) }),
  markSeen: ({ ticket }) => Object.assign(ticket, SEEN),
  markUnseen: (scope) => Object.assign(scope.ticket, unseenFrom(Math.max(startOf(scope), Date.now()))),
  finishTicket: ({ ticket }) => Object.assign(ticket, finishedAt(Date.now())),
  reopenTicket: (scope) => Object.assign(scope.ticket, reopened(ticketOf(scope).order)),

  markArrived(scope) {
    scope.order.arrived_timestamp = unixSeconds(Date.now());
    if (startOf(scope) > Date.now()) scope.ticket.start_at = Date.now();
  },

  moveDueTime(scope, { dueAt }) {
    const delay = delayTo(ticketOf(scope).order, dueAt, Date.now());
    Object.assign(scope.order, delay.order);
    Object.assign(scope.ticket, delay.ticket);
  },

  async releaseReservation({ work, stored }) {
    if (!stored.hold) return;
    await releaseHold(work, stored.hold);
    await clearHold(work, stored.id);
  },

  async refundBalance({ services, work, stored, order }) {
    order.refunds = await refundOrder(services, work, stored, { key: 'cancel', cents: 'rest' });
  },

  async refundAsAsked(scope, { request }) {
    if (!request) throw new Error('A refund has to say what it is for.');
    const { services, work, stored, order, entries } = scope;
    const before = ticketOf(scope);
    const { entry, refund } = decideRefund(before, billOf(stored), request);
    entries.push(entry);
    const asked = { key: `staff:${stored.version}`, reason: request.reason };
    if (refund) order.refunds = await refundOrder(services, work, stored, { ...asked, ...refund });
    if (entry.refund_id) order.settled_refund_ids = [...(before.order.settled_refund_ids ?? []), entry.refund_id];
  },

  dropUnits(scope, { wanted }) {
    Object.assign(scope.order, dropUnits(ticketOf(scope).order, billOf(scope.stored), wanted));
    scope.entries.push({ event: 'order.units_dropped' });
  },
};
