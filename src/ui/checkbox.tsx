import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './checkbox.module.css';
import { FieldError } from './field.tsx';

type CheckboxProps = ComponentProps<'input'> & { label: ReactNode; error?: string };

/** Also a radio button, with `type="radio"`. */
export function Checkbox({ label, error, className, ...input }: CheckboxProps) {
  const errorId = useId();
  return (
    <div className={className}>
      <label className={styles.row}>
        <input
          type="checkbox"
          className={styles.box}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? errorId : undefined}
          {...input}
        />
        <span className={styles.label}>{label}</span>
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
