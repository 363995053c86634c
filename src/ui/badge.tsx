import type { ReactNode } from 'react';
import type { AlertKind } from './alert.tsx';
import styles from './badge.module.css';

export function Badge({
  kind = 'neutral',
  children,
}: {
  kind?: AlertKind | 'neutral' | 'brand' | 'deal';
  children: ReactNode;
}) {
  return (
    <span className={styles.badge} data-kind={kind}>
      {children}
    </span>
  );
}
