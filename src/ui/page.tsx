import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { Icon, type IconName } from './icon.tsx';
import styles from './page.module.css';

type PageProps = ComponentProps<'div'> & { width?: 'narrow' | 'medium' | 'wide' };

/** A centred column with the site's gutters. */
export function Page({ width = 'wide', className, ...rest }: PageProps) {
  return <div {...rest} className={classNames(styles.page, styles[width], className)} />;
}

export function Card({ className, ...rest }: ComponentProps<'div'>) {
  return <div {...rest} className={classNames(styles.card, className)} />;
}

type StackProps = ComponentProps<'div'> & { gap?: 2 | 3 | 4 | 5 | 6 };

/** Children one under another, a step of the spacing scale apart. */
export function Stack({ gap = 4, className, ...rest }: StackProps) {
  return <div {...rest} data-gap={gap} className={classNames(styles.stack, className)} />;
}

interface EmptyStateProps {
  icon: IconName;
  title: ReactNode;
  /** `h1` where it is all that the page shows. */
  heading?: 'h1' | 'h2';
  action?: ReactNode;
  children?: ReactNode;
}

/** What stands in for a list with nothing in it, or a screen that could not load. */
export function EmptyState({ icon, title, heading: Heading = 'h2', action, children }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon name={icon} />
      </span>
      <Heading tabIndex={-1} className={styles.emptyTitle}>
        {title}
      </Heading>
      {children && <p className={styles.emptyText}>{children}</p>}
      {action && <div className={styles.actions}>{action}</div>}
    </div>
  );
}
