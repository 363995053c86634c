import { setTimeout as pause } from 'node:timers/promises';
import type { Db } from '../db/database.ts';
import { recordRefundChange } from '../fulfilment/refund-news.ts';
import type { Services } from '../services.ts';
import { loadAttempt } from './attempts.ts';
import type { Gateway, Outcome } from './gateway.ts';
import { lockOrder, refundsOf, showRefunds } from './refund-queue.ts';
import { gatewayOf, isPatienceOver, nextCheck } from './shop-gateway.ts';
import type { AttemptRow, RefundRow } from './tables.ts';

const CALLER_PATIENCE_MS = 3000;
/** With pauses that double from a second, about nine hours of a gateway that turns the request away. */
const MAX_SENDS = 16;

interface Work {
  services: Services;
  gateway: Gateway;
  charge: AttemptRow;
}

/** Says whether the refund was still as it was read. */
async function moveRefund(db: Db, { id, state, sends }: RefundRow, change: Partial<RefundRow>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('refunds')
    .set(change)
    .where((row) => row.and({ id, state, sends }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

async function finish({ services, charge }: Work, refund: RefundRow, state: 'succeeded' | 'failed', id?: string) {
  const announce = await services.db.transaction().execute(async (trx) => {
    await lockOrder(trx, charge.order_id);
    const moved = await moveRefund(trx, refund, { state, transaction_id: id ?? null, check_at: null });
    if (!moved || charge.state !== 'placed') return undefined;
    return recordRefundChange(services, trx, await showRefunds(trx, charge), state);
  });
  announce?.();
  if (state === 'failed') {
    const facts = { purchase: charge.purchase_id, cents: refund.cents, hasOrder: charge.state === 'placed' };
    services.log.error(facts, 'refund failed');
  }
}

async function applyOutcome(work: Work, refund: RefundRow, outcome: Outcome): Promise<unknown> {
  const { db } = work.services;
  const now = Date.now();
  if (outcome.state === 'approved') return finish(work, refund, 'succeeded', outcome.id);
  if (outcome.state === 'unknown') return outcome.id && moveRefund(db, refund, { transaction_id: outcome.id });
  // A purchase that has settled cannot be voided any more.
  if (refund.method === 'void') {
    return moveRefund(db, refund, { state: 'queued', method: 'credit', transaction_id: null, check_at: now });
  }
  if (outcome.id || refund.sends >= MAX_SENDS) return finish(work, refund, 'failed', outcome.id);
  return moveRefund(db, refund, { state: 'queued', check_at: now + 500 * 2 ** refund.sends });
}

async function send(work: Work, queued: RefundRow): Promise<void> {
  const { services, gateway, charge } = work;
  const now = Date.now();
  const claim = { state: 'sent', sends: queued.sends + 1, sent_at: now, check_at: nextCheck(services, now) } as const;
  if (!(await moveRefund(services.db, queued, claim))) return;
  const purchaseId = charge.purchase_id ?? '';
  const outcome = await (queued.method === 'void'
    ? gateway.void(purchaseId)
    : gateway.credit(purchaseId, queued.cents));
  await applyOutcome(work, { ...queued, ...claim }, outcome);
}

/** A refund carries no reference of ours, so it is known as the one transaction that no other refund has claimed. */
async function lookUp(work: Work, refund: RefundRow, all: RefundRow[]): Promise<void> {
  const { services, gateway, charge } = work;
  const sentAt = refund.sent_at ?? 0;
  const patienceOver = isPatienceOver(services, sentAt);
  if (!(await moveRefund(services.db, refund, { check_at: nextCheck(services, sentAt) }))) return;

  const history = await gateway.history(charge.card_token ?? '');
  const unclaimed = (id: string) => !all.some(({ transaction_id }) => transaction_id === id);
  const found = history?.find(({ id, kind, cents }) =>
    refund.transaction_id
      ? id === refund.transaction_id
      : kind === refund.method && unclaimed(id) && (kind === 'void' || cents === refund.cents),
  );
  if (found) await applyOutcome(work, refund, found);
  else if (history && patienceOver && !refund.transaction_id) {
    await moveRefund(services.db, refund, { state: 'queued', check_at: Date.now() });
  }
}

/** Takes every step that is due for one charge's refunds. They go out one at a time, so each can be told apart. */
export async function advanceRefunds(services: Services, attemptId: string): Promise<void> {
  const gateway = gatewayOf(services);
  const charge = await loadAttempt(services.db, attemptId);
  if (!gateway || !charge) return;
  const work = { services, gateway, charge };
  const taken = new Set<string>();
  const stepOf = ({ id, state, sends }: RefundRow) => `${id} ${state} ${sends}`;

  for (;;) {
    const all = await refundsOf(services.db, attemptId);
    const open = all.filter(({ check_at }) => check_at !== null);
    const inTurn = open.find(({ transaction_id }) => !transaction_id);
    const next = open.find(
      (refund) =>
        (refund === inTurn || refund.transaction_id) &&
        Number(refund.check_at) <= Date.now() &&
        !taken.has(stepOf(refund)),
    );
    if (!next) return;
    taken.add(stepOf(next));
    await (next.state === 'queued' ? send(work, next) : lookUp(work, next, all));
  }
}

/** For a request that somebody is waiting on: it never fails, and does not wait for a slow gateway. */
export async function sendRefundsOf(services: Services, attemptId: string): Promise<void> {
  const sending = advanceRefunds(services, attemptId).catch((err: unknown) =>
    services.log.error({ err }, 'refund interrupted'),
  );
  await Promise.race([sending, pause(CALLER_PATIENCE_MS, undefined, { ref: false })]);
}
