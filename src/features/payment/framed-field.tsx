import type { FrameField } from '../../domain/paying/card-form.ts';
import { FRAME_IDS } from '../../domain/paying/payment.ts';
import { classNames } from '../../ui/class-names.ts';
import { FieldFrame } from '../../ui/field-frame.tsx';
import styles from './payment.module.css';

interface FramedFieldProps {
  field: FrameField;
  label: string;
  help?: string;
  error?: string;
  badge?: string;
  focused?: FrameField;
  loading: boolean;
  locked: boolean;
}

/** Looks like any other field. The tokenizer puts its frame into the empty container. */
export function FramedField({ field, badge, focused, loading, locked, ...labelled }: FramedFieldProps) {
  return (
    <FieldFrame {...labelled}>
      {({ className, ...control }) => (
        <div
          {...control}
          role="group"
          aria-label={labelled.label}
          className={classNames(
            className,
            styles.framed,
            focused === field && styles.focused,
            loading && styles.loading,
          )}
        >
          <div id={FRAME_IDS[field]} className={styles.frame} inert={locked || loading} />
          {badge && <span className={styles.brand}>{badge}</span>}
        </div>
      )}
    </FieldFrame>
  );
}
