import type { ReactNode } from 'react';
import { refundedCount } from '../domain/fulfilment/refund-status.ts';
import type { Order } from '../domain/generated/order-api.ts';
import type { OrderEntry } from './order-lines.tsx';
import styles from './refund-note.module.css';

export function RefundNote({ order, entry }: { order: Order; entry: OrderEntry }): ReactNode {
  const count = refundedCount(order, entry);
  if (count === 0) return null;
  const isPartly = 'quantity' in entry && count < entry.quantity;
  return <p className={styles.refunded}>{isPartly ? `${count} of ${entry.quantity} refunded` : 'Refunded'}</p>;
}
