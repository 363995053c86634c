// A placed order's life: each request of staff or the diner is one step of the `fulfilment` chart.
import { fulfilmentMachine, type FulfilmentEvent } from '../../../machines/fulfilment.ts';
import { decideRefund } from '../../domain/fulfilment/refund-requests.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import type { HistoryEntry, Ticket } from '../../domain/generated/staff-api.ts';
import type { Actor } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { carryOut, type ActionMap } from '../infra/stored-chart.ts';
import { inUnitOfWorkAt, type Work } from '../infra/unit-of-work.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { addToHistory, historyColumns, type NewEntry } from '../modules/fulfilment/history.ts';
import { cancelReasonOf, changesNothing, requireOrderStep, type OrderStep } from '../modules/fulfilment/steps.ts';
import type { TicketChange } from '../modules/fulfilment/tables.ts';
import { delayTo, finishedAt, SEEN, updateTicket } from '../modules/fulfilment/tickets.ts';
import { placementOf } from '../modules/orders/checkout.ts';
import { amendPlaced, clearHold, updatePlaced } from '../modules/orders/placed.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { receiptOf, type StoredOrder } from '../modules/orders/stored-order.ts';
import { releaseHold } from './hold-goods.ts';
import { loadTicket, presentTicket } from './read-tickets.ts';
import { refundOrder } from './refund-order.ts';

/** Takes the step, or refuses it. Of two steps that race, the loser is judged afresh. */
export async function moveOrder(
  services: Services,
  actor: Actor,
  { storeId, orderId }: { storeId: string; orderId: string },
  event: FulfilmentEvent,
): Promise<void> {
  const store = await currentStore(services, storeId);
  const loaded = await loadTicket(services.db, storeId, orderId);
  const ticket = presentTicket(loaded, store);
  if (changesNothing(ticket.order, ticket.acknowledged, event)) return;
  const step = requireOrderStep(ticket.order, ticket.acknowledged, event);

  const wasFirst = await inUnitOfWorkAt(services, actor, storeId, async (work) => {
    const status = { status_code: step.after.value, cancel_reason: cancelReasonOf(event) };
    const stored = await updatePlaced(work, loaded.stored, status);
    if (!stored) return false;
    const idChecked = event.type === 'staff.complete' && event.idChecked;
    const history = [...ticket.history];
    const change = await carryOutOrderStep(step, { services, work, stored, store, history, before: ticket, idChecked });
    const hasFinished = !step.after.hasTag('active') && stored.status !== ticket.order.status_code;
    await updateTicket(work, orderId, { ...change, ...(hasFinished && finishedAt(Date.now())) });
    return true;
  });
  if (!wasFirst) await moveOrder(services, actor, { storeId, orderId }, event);
}

/** An order whose new status the work has written. */
interface Moving {
  services: Services;
  work: Work;
  stored: StoredOrder;
  store: Store;
  history: HistoryEntry[];
  /** Missing while the order is being placed. */
  before?: Ticket;
  idChecked?: boolean;
}

/** The actions keep `stored` current, add to `history`, and gather the ticket's changes. */
interface Scope extends Moving {
  ticket: TicketChange;
  isActive: boolean;
}

/** Answers with the changes to the ticket, which the caller saves. */
export async function carryOutOrderStep(step: OrderStep, moving: Moving): Promise<TicketChange> {
  const scope: Scope = { ...moving, ticket: {}, isActive: step.after.hasTag('active') };
  await carryOut(step, ORDER_ACTIONS, scope);
  return { ...scope.ticket, ...historyColumns(receiptOf(scope.stored), scope.history) };
}

function announce({ work, stored, store, history, idChecked }: Scope, entry: NewEntry): void {
  const placed = { order: presentPlaced(stored, store), token: placementOf(stored).token, history };
  addToHistory(work, placed, { ...entry, ...(idChecked && { id_checked: true }) });
}

const ORDER_ACTIONS: ActionMap<typeof fulfilmentMachine, Scope> = {
  announce,

  markSeen(scope) {
    scope.ticket = SEEN;
  },

  async markArrived(scope) {
    scope.stored = await amendPlaced(scope.work, scope.stored, { arrived_timestamp: Math.floor(Date.now() / 1000) });
  },

  async moveDueTime(scope, { dueAt }) {
    const delay = delayTo(presentPlaced(scope.stored, scope.store), dueAt, Date.now());
    scope.stored = await amendPlaced(scope.work, scope.stored, delay.order);
    scope.ticket = { ...scope.ticket, ...delay.ticket };
  },

  async releaseReservation({ work, stored }) {
    if (!stored.hold) return;
    await releaseHold(work, stored.hold);
    await clearHold(work, stored.id);
  },

  async refundBalance(scope) {
    scope.stored = await refundOrder(scope.services, scope.work, scope.stored, { key: 'cancel', cents: 'rest' });
  },

  async refundAsAsked(scope, { request }) {
    const { services, work, stored, before, isActive } = scope;
    if (!request || !before) throw new Error('A refund has to say what it is for.');
    const { entry, refund } = decideRefund(before, request, isActive);
    if (refund) scope.stored = await refundOrder(services, work, stored, { key: `staff:${stored.version}`, ...refund });
    announce(scope, entry);
  },
};
