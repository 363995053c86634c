import type { ReactNode } from 'react';
import type { Order } from '../domain/generated/order-api.ts';
import { formatDollars } from '../domain/pricing/money.ts';
import { amountDue, namedTaxes } from '../domain/pricing/order-total.ts';
import { deliveryWaiver, discountsOf } from '../domain/pricing/savings.ts';
import { classNames } from './class-names.ts';
import styles from './order-totals.module.css';
import { StruckPrice } from './savings.tsx';

function Row({ label, dollars, className }: { label: string; dollars: number; className?: string }) {
  return (
    <div className={classNames(styles.row, className)}>
      <dt>{label}</dt> <dd>{formatDollars(dollars)}</dd>
    </div>
  );
}

function DeliveryFee({ order }: { order: Order }): ReactNode {
  const waiver = deliveryWaiver(order);
  if (!waiver) return <Row label="Delivery fee" dollars={order.delivery_fee} />;
  return (
    <div className={styles.row}>
      <dt>
        Delivery fee <span className={styles.offer}>{waiver.name}</span>
      </dt>{' '}
      <dd className={styles.saving}>
        <StruckPrice dollars={waiver.fullFee} />
        {order.delivery_fee > 0 ? formatDollars(order.delivery_fee) : 'Free'}
      </dd>
    </div>
  );
}

/** Every amount is the server's. While `pending`, they are about to change. */
export function OrderTotals({ order, pending }: { order: Order; pending?: boolean }) {
  return (
    <dl className={styles.totals} aria-busy={pending || undefined}>
      <Row label="Subtotal" dollars={order.subtotal} />
      {discountsOf(order).map(({ name, discount }, index) => (
        <Row key={index} label={name} dollars={-discount} className={styles.saving} />
      ))}
      {order.type === 'delivery' && <DeliveryFee order={order} />}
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
