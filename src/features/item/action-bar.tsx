import { useId, type ReactNode } from 'react';
import { formatCents } from '../../domain/pricing/money.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import styles from './item.module.css';

interface ActionBarProps {
  label: string;
  /** The live price, where there is one to show. */
  cents?: number;
  /** The live calories, which stay in view while the diner scrolls through the options. */
  calories?: string;
  enabled: boolean;
  busy: boolean;
  /** Why the button is disabled. */
  reason?: string;
  error?: string;
  onPress: () => void;
  /** A stepper or a way back, beside the button. */
  children?: ReactNode;
}

/** The screen's one main button, kept within a thumb's reach. */
export function ActionBar({ label, cents, calories, enabled, busy, reason, error, onPress, children }: ActionBarProps) {
  const reasonId = useId();
  const disabled = !enabled && !busy;
  return (
    <div className={styles.bar}>
      <div className={styles.notices}>
        {error && <Alert kind="error">{error}</Alert>}
        <p id={reasonId} role="status" className={styles.reason}>
          {disabled && !error && reason}
        </p>
      </div>
      {calories && (
        <p className={styles.tally} aria-live="polite">
          {calories}
        </p>
      )}
      {children}
      <Button
        size="large"
        className={styles.submit}
        disabled={disabled}
        busy={busy}
        aria-describedby={reasonId}
        onClick={onPress}
      >
        {label} {cents !== undefined && <span className={styles.total}>{formatCents(cents)}</span>}
      </Button>
    </div>
  );
}
