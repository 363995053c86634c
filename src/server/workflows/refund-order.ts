// Giving money back: a refund is recorded with its cause, and then follows the `refund` chart to the gateway.
import { setTimeout as pause } from 'node:timers/promises';
import { refundMachine, type RefundEvent } from '../../../machines/refund.ts';
import type { OrderRefund, Store } from '../../domain/generated/order-api.ts';
import { SYSTEM } from '../../domain/events/shop-events.ts';
import { referenceOf } from '../../domain/reference.ts';
import type { Services } from '../infra/services.ts';
import { carryOut, type ActionMap } from '../infra/stored-chart.ts';
import { inUnitOfWork, type Work } from '../infra/unit-of-work.ts';
import { currentStore } from '../modules/catalog/present-store.ts';
import { addToHistory, historyColumns, readHistory } from '../modules/fulfilment/history.ts';
import { updateTicket } from '../modules/fulfilment/tickets.ts';
import { recordStep } from '../modules/incidents/order-steps.ts';
import { placementOf } from '../modules/orders/checkout.ts';
import { amendPlaced, lockOrder } from '../modules/orders/placed.ts';
import { presentPlaced } from '../modules/orders/present.ts';
import { loadOrder, type StoredOrder } from '../modules/orders/stored-order.ts';
import { chargeOf, loadAttempt } from '../modules/payments/attempts.ts';
import { gatewayOf, type Gateway, type GatewayTransaction } from '../modules/payments/gateway.ts';
import { paymentsOfRefundStep } from '../modules/payments/money-moved.ts';
import { findRefund, nextRefundStep, revisionBy, sendRefund } from '../modules/payments/refund-steps.ts';
import {
  presentRefunds,
  queueRefund,
  refundsOf,
  updateRefund,
  type WantedRefund,
} from '../modules/payments/refunds.ts';
import { closeReview, openReview } from '../modules/payments/reviews.ts';
import type { AttemptRow, RefundRow } from '../modules/payments/tables.ts';

const CALLER_WAIT_MS = 3000;

/**
 * Records a refund for an order that the work has locked, and answers with the `refunds` that the caller saves on it.
 * Nothing, where there was nothing to give back.
 */
export async function refundOrder(
  services: Services,
  work: Work,
  locked: StoredOrder,
  wanted: WantedRefund,
): Promise<OrderRefund[] | undefined> {
  const charge = await chargeOf(work.db, locked.id);
  if (!charge) return undefined;
  work.afterCommit(() => sendRefunds(services, charge));
  if (!(await queueRefund(work, charge, wanted))) return undefined;
  const refunds = await presentRefunds(work.db, charge.id);
  const amount = refunds.at(-1)?.amount ?? 0;
  const shortId = locked.receipt?.short_id ?? '';
  work.emit({ type: 'refund.made', storeId: locked.storeId, shortId, amount, reason: wanted.reason });
  return refunds;
}

/** For a request that somebody is waiting on. It never fails, and leaves a slow gateway to the settling job. */
export async function sendRefunds(services: Services, charge: AttemptRow): Promise<void> {
  const sending = advanceRefunds(services, charge.id).catch((err: unknown) =>
    services.log.error({ err, order: referenceOf(charge.order_id) }, 'refund interrupted'),
  );
  await Promise.race([sending, pause(CALLER_WAIT_MS, undefined, { ref: false })]);
}

/** A charge whose refunds are being sent. */
interface Refunding {
  services: Services;
  gateway: Gateway | undefined;
  charge: AttemptRow;
  /** Missing where the charge led to no order. */
  store: Store | undefined;
  /** The charge's refunds when this turn began. */
  all: RefundRow[];
}

export async function loadRefunding(services: Services, attemptId: string): Promise<Refunding | undefined> {
  const { db } = services;
  const charge = await loadAttempt(db, attemptId);
  if (!charge) return undefined;
  const order = charge.state === 'placed' ? await loadOrder(db, charge.order_id) : undefined;
  const store = order && (await currentStore(services, order.storeId));
  return { services, gateway: gatewayOf(services, charge), charge, store, all: await refundsOf(db, attemptId) };
}

/** Gives each of a charge's refunds every turn that is due. */
export async function advanceRefunds(services: Services, attemptId: string): Promise<void> {
  const refunding = await loadRefunding(services, attemptId);
  if (!refunding) return;

  const taken = new Set<string>();
  const turnOf = ({ id, state, sends }: RefundRow) => `${id} ${state} ${sends}`;
  const isDue = ({ check_at }: RefundRow) => check_at !== null && check_at <= Date.now();
  for (let { all } = refunding; ; all = await refundsOf(services.db, attemptId)) {
    const next = all.find((refund) => isDue(refund) && !taken.has(turnOf(refund)));
    if (!next) return;
    taken.add(turnOf(next));
    await moveRefund({ ...refunding, all }, next, { type: 'turn.came', at: Date.now() });
  }
}

/** Takes up a refund's transaction as the gateway now has it, whatever was heard of it before. */
export async function reviseRefund(
  services: Services,
  attemptId: string,
  transaction: GatewayTransaction,
): Promise<void> {
  const refunding = await loadRefunding(services, attemptId);
  const { refund, event } = (refunding && revisionBy(transaction, refunding.all)) ?? {};
  if (!refunding || !refund || !event || (await moveRefund(refunding, refund, event))) return;
  // The reply to its send may just have been recorded, and be the older news.
  const current = (await refundsOf(services.db, attemptId)).find(({ id }) => id === refund.id);
  if (current?.state !== refund.state) await reviseRefund(services, attemptId, transaction);
}

function moveRefund(refunding: Refunding, refund: RefundRow, event: RefundEvent): Promise<boolean> {
  return inUnitOfWork(refunding.services, SYSTEM, (work) => takeRefundStep(work, refunding, refund, event));
}

/** Says whether the step was taken. Two processes may both ask the gateway, but only one sends or records an outcome. */
export async function takeRefundStep(
  work: Work,
  refunding: Refunding,
  refund: RefundRow,
  event: RefundEvent,
): Promise<boolean> {
  const step = nextRefundStep(refunding.charge, refund, event, work.settings.payments);
  if (!step) return false;
  // The order is locked before its refunds, as when one is queued, so that the two cannot wait for each other.
  const locked = refunding.store && (await lockOrder(work, refunding.charge.order_id));
  const isUnchanged = await updateRefund(work, refund, step.refund);
  if (!isUnchanged) return false;
  await recordStep(work, refunding.charge.order_id, step);
  for (const payment of paymentsOfRefundStep(refunding.charge, refund, step.refund)) {
    work.emit({ type: 'money.moved', payment, store: refunding.store });
  }
  await carryOut(step, REFUND_ACTIONS, { refunding, work, locked, refund: step.refund });
  return true;
}

interface RefundScope {
  refunding: Refunding;
  work: Work;
  locked: StoredOrder | undefined;
  refund: RefundRow;
}

const REFUND_ACTIONS: ActionMap<typeof refundMachine, RefundScope> = {
  sendToGateway({ refunding, work, refund }) {
    const { gateway, charge, all } = refunding;
    work.afterCommit(async () => moveRefund(refunding, refund, await sendRefund(gateway, charge, refund, all)));
  },

  askGateway({ refunding, work, refund }) {
    const { gateway, charge, all } = refunding;
    work.afterCommit(async () => moveRefund(refunding, refund, await findRefund(gateway, charge, refund, all)));
  },

  openReview: ({ work, refund: { id, attempt_id } }) =>
    openReview(work, { reason: 'refund_unknown', attempt_id, refund_id: id }),

  closeReview: ({ work, refund: { id, attempt_id } }) =>
    closeReview(work, { reason: 'refund_unknown', attempt_id, refund_id: id }),

  async recordOutcome({ refunding: { charge, store }, work, locked, refund }, { event }) {
    if (!store || !locked) return;
    const stored = await amendPlaced(work, locked, { refunds: await presentRefunds(work.db, charge.id) });
    const order = presentPlaced(stored, store);
    const history = await readHistory(work.db, order.id);
    addToHistory(work, { order, token: placementOf(stored).token, history }, { event }, refund.id);
    await updateTicket(work, order.id, historyColumns(order, history));
  },

  async logFailure({ refunding: { services, charge, store }, work, refund }) {
    if (!store) await openReview(work, { reason: 'reversal_failed', attempt_id: charge.id, refund_id: refund.id });
    const facts = {
      order: referenceOf(charge.order_id),
      purchase: charge.purchase_id,
      cents: refund.cents,
      hasOrder: store !== undefined,
    };
    work.afterCommit(() => services.log.error(facts, 'refund failed'));
  },
};
