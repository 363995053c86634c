import type { ComponentProps } from 'react';
import type { Href } from '../domain/site/links.ts';
import styles from './button.module.css';
import { classNames } from './class-names.ts';
import { Icon, type IconName } from './icon.tsx';
import { Link } from './link.tsx';
import { Spinner } from './spinner.tsx';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  /** Fills the width of its container. */
  block?: boolean;
  icon?: IconName;
}

function classOf({ variant = 'primary', size = 'medium', block }: Look, className?: string) {
  return classNames(styles.button, styles[variant], styles[size], block && styles.block, className);
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** A busy button ignores presses but keeps the focus, which a `disabled` one would drop. */
export function Button({ variant, size, block, icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      {...rest}
      className={classOf({ variant, size, block }, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type ButtonLinkProps = Look & ComponentProps<'a'> & { href: Href };

export function ButtonLink({ variant, size, block, icon, className, children, ...rest }: ButtonLinkProps) {
  return (
    <Link {...rest} className={classOf({ variant, size, block }, className)}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

type IconButtonProps = ComponentProps<'button'> & { icon: IconName; label: string };

export function IconButton({ icon, label, className, ...rest }: IconButtonProps) {
  return (
    <button type="button" aria-label={label} {...rest} className={classNames(styles.round, className)}>
      <Icon name={icon} />
    </button>
  );
}
