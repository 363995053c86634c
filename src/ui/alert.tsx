import type { ComponentProps, ReactNode } from 'react';
import styles from './alert.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';

export type AlertKind = 'info' | 'success' | 'warning' | 'error';

type AlertProps = Omit<ComponentProps<'div'>, 'title'> & { kind?: AlertKind; title?: ReactNode; action?: ReactNode };

/** An error interrupts a screen reader; the other kinds wait their turn. */
export function Alert({ kind = 'info', title, action, className, children, ...rest }: AlertProps) {
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      {...rest}
      className={classNames(styles.alert, styles[kind], className)}
    >
      <Icon name={kind} />
      <div className={styles.text}>
        {title && <strong className={styles.title}>{title}</strong>} {children}
        {action && <div className={styles.action}>{action}</div>}
      </div>
    </div>
  );
}
