import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { UndoRef } from '../../runtime/undo.ts';
import { Button } from '../../ui/button.tsx';
import styles from './checkout.module.css';

export function UndoOffer({ undo }: { undo: UndoRef }): ReactNode {
  const name = useSelector(undo, (snapshot) => (snapshot.matches('offering') ? snapshot.context.removal?.name : ''));
  if (!name) return null;
  return (
    <div role="status" className={styles.undo}>
      <p>Removed {name}</p>
      <Button variant="quiet" size="small" onClick={() => undo.send({ type: 'removal.undone' })}>
        Undo
      </Button>
    </div>
  );
}
