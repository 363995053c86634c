import { Skeleton } from '../../ui/skeleton.tsx';
import styles from './account.module.css';

export function FormSkeleton({ fields }: { fields: number }) {
  return (
    <div className={styles.form} role="status" aria-label="Loading">
      {Array.from({ length: fields }, (_, index) => (
        <div key={index} className={styles.fieldPlace}>
          <Skeleton className={styles.labelPlace} />
          <Skeleton shape="control" />
        </div>
      ))}
      <div className={styles.buttonPlace}>
        <Skeleton shape="control" />
      </div>
    </div>
  );
}
