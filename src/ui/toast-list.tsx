import type { AlertKind } from './alert.tsx';
import { IconButton } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './toast-list.module.css';

interface ToastListProps<Id> {
  toasts: readonly { id: Id; kind: AlertKind; text: string }[];
  onDismiss?: (id: Id) => void;
}

/** Stays mounted while empty: a live region has to exist before its news does. */
export function ToastList<Id extends string | number>({ toasts, onDismiss }: ToastListProps<Id>) {
  return (
    <div className={styles.list} role="log" aria-live="polite" aria-label="Notifications">
      {toasts.map(({ id, kind, text }) => (
        <div key={id} className={styles.toast} data-kind={kind}>
          <Icon name={kind} className={styles.mark} />
          <p>{text}</p>
          {onDismiss && <IconButton icon="close" label="Dismiss" onClick={() => onDismiss(id)} />}
        </div>
      ))}
    </div>
  );
}
