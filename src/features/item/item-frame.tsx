import type { ReactNode } from 'react';
import type { MenuItem } from '../../domain/generated/order-api.ts';
import { formatDollars } from '../../domain/pricing/money.ts';
import { Stack } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import styles from './item.module.css';

interface ItemFrameProps {
  item: MenuItem;
  /** In dollars, beside the name. */
  price: number;
  /** Under the name. */
  summary?: ReactNode;
  /** A phone leaves out the picture, to show the choices sooner. */
  compact?: boolean;
  bar: ReactNode;
  children: ReactNode;
}

/** The layout of an item or a combo: its picture, its name and choices, and the bar with the main button. */
export function ItemFrame({ item, price, summary, compact, bar, children }: ItemFrameProps) {
  return (
    <div className={styles.frame} data-compact={compact || undefined}>
      <Picture src={item.images[0]} eager sizes="min(100vw, 480px)" className={styles.hero} />
      <div className={styles.column}>
        <Stack gap={3}>
          <div className={styles.titleRow}>
            <h1 tabIndex={-1}>{item.name}</h1>
            <p className={styles.price}>{formatDollars(price)}</p>
          </div>
          {summary}
        </Stack>
        {children}
        {bar}
      </div>
    </div>
  );
}

export function ItemSkeleton() {
  return (
    <div className={styles.frame} role="status" aria-label="Loading the item">
      <Skeleton className={styles.hero} />
      <Stack>
        <Skeleton shape="title" />
        <Skeleton />
        <Skeleton shape="control" />
        <Skeleton shape="block" />
      </Stack>
    </div>
  );
}
