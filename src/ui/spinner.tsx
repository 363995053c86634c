import styles from './spinner.module.css';

/** With a label it is announced; without one it only decorates a text that says the same. */
export function Spinner({ label }: { label?: string }) {
  const wheel = <span className={styles.wheel} aria-hidden="true" />;
  if (!label) return wheel;
  return (
    <span className={styles.labelled} role="status">
      {wheel}
      {label}
    </span>
  );
}
