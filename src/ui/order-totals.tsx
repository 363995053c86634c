import type { Order } from '../domain/generated/order-api.ts';
import { formatDollars } from '../domain/pricing/money.ts';
import { amountDue, namedTaxes } from '../domain/pricing/order-total.ts';
import { classNames } from './class-names.ts';
import styles from './order-totals.module.css';

function Row({ label, dollars, className }: { label: string; dollars: number; className?: string }) {
  return (
    <div className={classNames(styles.row, className)}>
      <dt>{label}</dt> <dd>{formatDollars(dollars)}</dd>
    </div>
  );
}

/** Every amount is the server's. While `pending`, they are about to change. */
export function OrderTotals({ order, pending }: { order: Order; pending?: boolean }) {
  const coupons = order.active_coupons.filter(({ discount }) => discount > 0);
  return (
    <dl className={styles.totals} aria-busy={pending || undefined}>
      <Row label="Subtotal" dollars={order.subtotal} />
      {coupons.map(({ id, name, discount }) => (
        <Row key={id} label={name} dollars={-discount} className={styles.saving} />
      ))}
      {order.type === 'delivery' && <Row label="Delivery fee" dollars={order.delivery_fee} />}
      {order.fee > 0 && <Row label="Convenience Fee" dollars={order.fee} />}
      <Row label="Tax" dollars={order.tax} />
      {namedTaxes(order).map(({ tax_id, name, amount }) => (
        <Row key={tax_id} label={name} dollars={amount} />
      ))}
      {order.tip > 0 && <Row label="Tip" dollars={order.tip} />}
      <Row label="Total" dollars={amountDue(order)} className={styles.total} />
    </dl>
  );
}
