import { IconButton } from './button.tsx';
import styles from './stepper.module.css';

interface StepperProps {
  /** What is counted, such as `quantity of Cola`; the buttons read `Increase …` and `Decrease …`. */
  label: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  disabled?: boolean;
}

/** Its buttons keep the focus at a limit and while locked, so a keyboard never loses its place. */
export function Stepper({ label, value, onChange, min = 1, max = 99, disabled = false }: StepperProps) {
  const stepTo = (next: number, blocked: boolean) => ({
    repeatable: true,
    'aria-disabled': blocked || undefined,
    onClick: blocked ? undefined : () => onChange(next),
  });
  return (
    <div className={styles.stepper} role="group" aria-label={label}>
      <IconButton icon="minus" label={`Decrease ${label}`} {...stepTo(value - 1, disabled || value <= min)} />
      <span className={styles.value} aria-live="polite">
        {value}
      </span>
      <IconButton icon="plus" label={`Increase ${label}`} {...stepTo(value + 1, disabled || value >= max)} />
    </div>
  );
}
