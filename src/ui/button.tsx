import type { ComponentProps, MouseEvent } from 'react';
import type { Href } from '../domain/site/links.ts';
import styles from './button.module.css';
import { classNames } from './class-names.ts';
import { useEarlyInput } from './early-input.ts';
import { Icon, type IconName } from './icon.tsx';
import { Link } from './link.tsx';
import { absorbSecondTap } from './second-tap.ts';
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

type PlainButtonProps = Omit<ComponentProps<'button'>, 'onClick'> & {
  /** A press from before the page's code comes without its event. */
  onClick?: (event?: MouseEvent) => void;
  /** A busy button ignores presses but keeps the focus, which a `disabled` one would drop. */
  busy?: boolean;
  /** It stays where it is, and each tap of a quick run counts. On any other button a double tap is one press. */
  repeatable?: boolean;
};

/** A button without a look. A press that comes before the page's code is kept; a form submits by itself. */
export function PlainButton({ type = 'button', busy, repeatable, onClick, ...rest }: PlainButtonProps) {
  const early = useEarlyInput(() => busy || onClick?.());
  return (
    <button
      type={type}
      aria-disabled={busy || undefined}
      {...(type === 'button' && early)}
      {...rest}
      onClickCapture={repeatable ? undefined : absorbSecondTap}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    />
  );
}

type ButtonProps = Look & PlainButtonProps;

export function Button({ variant, size, block, icon, busy, className, children, ...rest }: ButtonProps) {
  return (
    <PlainButton busy={busy} {...rest} className={classOf({ variant, size, block }, className)}>
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </PlainButton>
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

type IconButtonProps = PlainButtonProps & { icon: IconName; label: string };

export function IconButton({ icon, label, className, ...rest }: IconButtonProps) {
  return (
    <PlainButton aria-label={label} {...rest} className={classNames(styles.round, className)}>
      <Icon name={icon} />
    </PlainButton>
  );
}
