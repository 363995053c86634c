// Between a refund's row, the `refund` chart and the gateway.
import type { SnapshotFrom, StateValueFrom } from 'xstate';
import { refundMachine, type RefundEvent } from '../../../../machines/refund.ts';
import { nextStep, type Step } from '../../infra/stored-chart.ts';
import { keysOf, type Gateway, type GatewayTransaction, type Outcome } from './gateway.ts';
import type { PaymentSettings } from './settings.ts';
import type { AttemptRow, RefundRow } from './tables.ts';

interface RefundStep extends Step<typeof refundMachine> {
  /** The row after the step. */
  refund: RefundRow;
}

type Chart = typeof refundMachine;

const CHART_STATES: Record<RefundRow['state'], StateValueFrom<Chart>> = {
  queued: 'queued',
  sent: { sent: 'awaited' },
  in_doubt: { sent: 'inDoubt' },
  succeeded: 'succeeded',
  failed: 'failed',
};

function storedState({ value }: SnapshotFrom<Chart>): RefundRow['state'] {
  if (typeof value === 'string') return value;
  return value.sent === 'inDoubt' ? 'in_doubt' : 'sent';
}

/** Nothing, where the event changes nothing for the refund as it stands. */
export function nextRefundStep(
  charge: AttemptRow,
  row: RefundRow,
  event: RefundEvent,
  { outcomeTimeoutMs }: PaymentSettings,
): RefundStep | undefined {
  const context = {
    outcomeTimeoutMs,
    chargedAt: charge.started_at,
    method: row.method,
    sends: row.sends,
    misses: row.misses,
    sentAt: row.sent_at,
    transactionId: row.transaction_id,
    checkAt: row.check_at,
  };
  const before = refundMachine.resolveState({ value: CHART_STATES[row.state], context });
  const step = nextStep(refundMachine, before, event, { id: row.id, orderId: charge.order_id });
  if (!step) return undefined;
  const {
    method,
    sends,
    misses,
    sentAt: sent_at,
    transactionId: transaction_id,
    checkAt: check_at,
  } = step.after.context;
  const state = storedState(step.after);
  return { ...step, refund: { ...row, state, method, sends, misses, sent_at, transaction_id, check_at } };
}

const EVENT_TYPES = {
  approved: 'gateway.approved',
  declined: 'gateway.refused',
  failed: 'gateway.refused',
  turnedAway: 'gateway.turnedAway',
  unknown: 'gateway.undecided',
} as const;

function eventOf(outcome: Outcome): RefundEvent {
  const mayBeEarly = outcome.id !== undefined && outcome.mayBeEarly;
  const answer = { transactionId: outcome.id, mayBeEarly, at: Date.now() };
  return { type: EVENT_TYPES[outcome.state], ...answer };
}

const keyOfSend = ({ id, sends }: RefundRow): string => `${id}-${sends}`;

/**
 * An earlier send that went through after all: its repeat may have been turned away, or a person may have given up
 * one that was only slow. Nothing, where there is none.
 */
async function findEarlierSend(
  gateway: Gateway,
  charge: AttemptRow,
  refund: RefundRow,
  all: RefundRow[],
): Promise<Outcome | undefined> {
  const givenUp = all.filter(({ state, cents }) => state === 'failed' && cents === refund.cents);
  if (!gateway.keepsCreditKeys || (refund.sends === 1 && givenUp.length === 0)) return undefined;
  const history = await gateway.listRefunds(keysOf(charge));
  if (!history) return { state: 'turnedAway' };
  return history.find(
    ({ id, key, state }) =>
      (state === 'approved' || state === 'unknown') &&
      [refund, ...givenUp].some((row) => key?.startsWith(row.id)) &&
      !all.some((row) => row.state !== 'failed' && row.transaction_id === id),
  );
}

/** A gateway that is no longer set up turns it away, so that it ends before a person and does not wait unseen. */
export async function sendRefund(
  gateway: Gateway | undefined,
  charge: AttemptRow,
  refund: RefundRow,
  all: RefundRow[],
): Promise<RefundEvent> {
  if (!gateway) return eventOf({ state: 'turnedAway' });
  const earlier = await findEarlierSend(gateway, charge, refund, all);
  if (earlier) return eventOf(earlier);
  const purchaseId = charge.purchase_id ?? '';
  if (refund.method === 'void' && gateway.void) return eventOf(await gateway.void(purchaseId));
  return eventOf(await gateway.credit(purchaseId, refund.cents, { reference: charge.id, key: keyOfSend(refund) }));
}

/** Not every gateway keeps a reference of ours on a refund, so it is known as the one transaction that none of `all` has claimed. */
export async function findRefund(
  gateway: Gateway | undefined,
  charge: AttemptRow,
  refund: RefundRow,
  all: RefundRow[],
): Promise<RefundEvent> {
  if (refund.transaction_id) return eventOf((await gateway?.syncRefund(refund.transaction_id)) ?? { state: 'unknown' });

  // Silence counts only if the question was put after the time-out.
  const at = Date.now();
  const history = await gateway?.listRefunds(keysOf(charge));
  if (!history) return { type: 'gateway.undecided', at };
  const found = history.find(
    ({ id, kind, cents, state }) =>
      kind === refund.method &&
      (kind === 'void' || cents === refund.cents) &&
      // A refusal may belong to an earlier send, so it says nothing of this one.
      (state === 'approved' || state === 'unknown') &&
      !all.some(({ transaction_id }) => transaction_id === id),
  );
  if (!found) return { type: 'gateway.noRecord', at };
  // One that a person found refunded has claimed no transaction, and this may be it.
  const hasTwin = all.some(
    (other) => other.state === 'succeeded' && !other.transaction_id && other.cents === refund.cents,
  );
  return hasTwin ? { type: 'gateway.undecided', at } : eventOf(found);
}

/** The refund that a transaction belongs to, and what the transaction means for it. */
export function revisionBy(
  transaction: GatewayTransaction,
  all: RefundRow[],
): { refund: RefundRow; event: RefundEvent } | undefined {
  const refund = all.findLast((row) => row.transaction_id === transaction.id || keyOfSend(row) === transaction.key);
  if (!refund) return undefined;
  const isRecalled = refund.state === 'succeeded' && transaction.state === 'failed';
  return { refund, event: isRecalled ? { type: 'gateway.recalled', at: Date.now() } : eventOf(transaction) };
}
