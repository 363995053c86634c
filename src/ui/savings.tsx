import type { ReactNode } from 'react';
import type { Order } from '../domain/generated/order-api.ts';
import { formatDollars } from '../domain/pricing/money.ts';
import { amountSaved } from '../domain/pricing/savings.ts';
import { Icon } from './icon.tsx';
import styles from './savings.module.css';

/** Goes before the price that is paid. Screen readers do not announce a strike, so it is also put in words. */
export function StruckPrice({ dollars }: { dollars: number }): ReactNode {
  return (
    <>
      <s className={styles.struck}>
        <span className="fc-hidden">Was </span>
        {formatDollars(dollars)}
      </s>
      <span className="fc-hidden">, now</span>{' '}
    </>
  );
}

/** While `pending`, the amount is about to change. */
export function AmountSaved({ order, pending }: { order: Order; pending?: boolean }): ReactNode {
  const saved = amountSaved(order);
  if (saved === 0) return null;
  return (
    <p className={styles.saved} aria-busy={pending || undefined}>
      <Icon name="tag" /> {`You saved ${formatDollars(saved)}`}
    </p>
  );
}
