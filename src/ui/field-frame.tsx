import { useId, type ComponentProps, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { Icon } from './icon.tsx';

export interface Labelled {
  label: ReactNode;
  help?: ReactNode;
  error?: string;
  hideLabel?: boolean;
  className?: string;
  id?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

/** A label, a help text and an error around any control, which gets the attributes that tie them to it. */
export function FieldFrame(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, help, error, hideLabel, className, children } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const describedBy = [error && `${id}-error`, help && `${id}-help`].filter(Boolean).join(' ');
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'fc-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {help && (
        <p id={`${id}-help`} className={styles.help}>
          {help}
        </p>
      )}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className={styles.error} role="alert">
      <Icon name="error" />
      {children}
    </p>
  );
}

export function Select(props: Labelled & ComponentProps<'select'>) {
  const { label, help, error, hideLabel, className, id, ...select } = props;
  return (
    <FieldFrame {...{ label, help, error, hideLabel, className, id }}>
      {(control) => (
        <div className={styles.select}>
          <select {...control} {...select} />
          <Icon name="chevron-down" />
        </div>
      )}
    </FieldFrame>
  );
}
