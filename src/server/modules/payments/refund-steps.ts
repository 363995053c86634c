// Between a refund's row, the `refund` chart and the gateway.
import { refundMachine, type RefundEvent } from '../../../../machines/refund.ts';
import { nextStep, type Step } from '../../infra/stored-chart.ts';
import type { Gateway, Outcome } from './gateway.ts';
import type { PaymentSettings } from './settings.ts';
import type { AttemptRow, RefundRow } from './tables.ts';

export interface RefundStep extends Step<typeof refundMachine> {
  /** The row after the step. */
  refund: RefundRow;
}

/** Nothing, where the event changes nothing for the refund as it stands. */
export function nextRefundStep(
  row: RefundRow,
  event: RefundEvent,
  { outcomeTimeoutMs }: PaymentSettings,
): RefundStep | undefined {
  const context = {
    outcomeTimeoutMs,
    method: row.method,
    sends: row.sends,
    sentAt: row.sent_at,
    transactionId: row.transaction_id,
    checkAt: row.check_at,
  };
  const step = nextStep(refundMachine, refundMachine.resolveState({ value: row.state, context }), event);
  if (!step) return undefined;
  const { method, sends, sentAt: sent_at, transactionId: transaction_id, checkAt: check_at } = step.after.context;
  return { ...step, refund: { ...row, state: step.after.value, method, sends, sent_at, transaction_id, check_at } };
}

const EVENT_TYPES = {
  approved: 'gateway.approved',
  declined: 'gateway.refused',
  failed: 'gateway.refused',
  unknown: 'gateway.undecided',
} as const;

const eventOf = ({ state, id }: Outcome): RefundEvent => ({
  type: EVENT_TYPES[state],
  transactionId: id,
  at: Date.now(),
});

export async function sendRefund(
  gateway: Gateway,
  charge: AttemptRow,
  { method, cents }: RefundRow,
): Promise<RefundEvent> {
  const purchaseId = charge.purchase_id ?? '';
  return eventOf(await (method === 'void' ? gateway.void(purchaseId) : gateway.credit(purchaseId, cents)));
}

/** A refund carries no reference of ours, so it is known as the one transaction that none of `all` has claimed. */
export async function findRefund(
  gateway: Gateway,
  charge: AttemptRow,
  refund: RefundRow,
  all: RefundRow[],
): Promise<RefundEvent> {
  // Silence counts only if the question was put after the time-out.
  const at = Date.now();
  const history = await gateway.history(charge.card_token ?? '');
  if (!history) return { type: 'gateway.undecided', at };
  const unclaimed = (id: string) => !all.some(({ transaction_id }) => transaction_id === id);
  const found = history.find(({ id, kind, cents }) =>
    refund.transaction_id
      ? id === refund.transaction_id
      : kind === refund.method && unclaimed(id) && (kind === 'void' || cents === refund.cents),
  );
  return found ? eventOf(found) : { type: 'gateway.noRecord', at };
}
