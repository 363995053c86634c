import type { HistoryEntry, UndoableStep } from '../generated/staff-api.ts';
import { unixSeconds } from '../time/calendar.ts';

const TAKE_BACK_SECONDS = 60;

const UNDOABLE = ['order.preparing', 'order.ready', 'order.out_for_delivery', 'order.completed'];

/** Once a refund is paid another way the order stays finished, since a cancel would send that money again. */
const FINAL = ['order.cancelled', 'order.taken_back', 'order.refund_settled'];

export function lastMove(history: HistoryEntry[]): HistoryEntry | undefined {
  return history.findLast(({ event }) => UNDOABLE.includes(event) || FINAL.includes(event));
}

/** Only the last step can be taken back, once, and for a minute. */
export function undoableStep(history: HistoryEntry[], now: number): UndoableStep | undefined {
  const move = lastMove(history);
  const isFresh = move && UNDOABLE.includes(move.event) && unixSeconds(now) - move.timestamp <= TAKE_BACK_SECONDS;
  return isFresh ? (move.event as UndoableStep) : undefined;
}
