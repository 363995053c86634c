import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './checkbox.module.css';
import { useEarlyInput, type ControlHandler } from './early-input.ts';
import { FieldError } from './field-frame.tsx';

type CheckboxProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: ReactNode;
  error?: string;
  onChange: ControlHandler<HTMLInputElement>;
};

/** Also a radio button, with `type="radio"`. */
export function Checkbox({ label, error, className, ...input }: CheckboxProps) {
  const errorId = useId();
  const early = useEarlyInput(input.onChange);
  return (
    <div className={className}>
      <label className={styles.row}>
        <input
          type="checkbox"
          className={styles.box}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? errorId : undefined}
          {...early}
          {...input}
        />
        <span className={styles.label}>{label}</span>
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
