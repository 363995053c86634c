import type { OrderHistory } from '../generated/order-api.ts';

export type HistoryEntry = OrderHistory['orders'][number];

/** Each order once: a new order shifts the pages, so the same one can come with two of them. */
export function newestFirst(entries: HistoryEntry[]): HistoryEntry[] {
  const byId = new Map(entries.map((entry) => [entry.order.id, entry]));
  const placedAt = ({ order }: HistoryEntry) => Date.parse(order.submit_time ?? '') || 0;
  return [...byId.values()].sort((left, right) => placedAt(right) - placedAt(left));
}
