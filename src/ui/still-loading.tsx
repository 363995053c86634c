import { useEffect, useState } from 'react';
import styles from './still-loading.module.css';

const PATIENCE_MS = 3000;

/** Put beside a skeleton: it speaks up when the wait grows long, and takes no room. */
export function StillLoading() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return <div role="status">{isLate && <p className={styles.note}>Still loading ...</p>}</div>;
}
