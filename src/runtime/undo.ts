import type { Actor } from 'xstate';
import { undoMachine } from '../../machines/undo.ts';
import { removalBy } from '../domain/ordering/removals.ts';
import { queueEdit } from './order.ts';
import type { Runtime } from './runtime.ts';

export type UndoRef = Actor<typeof undoMachine>;

export const provideUndo = (): typeof undoMachine => undoMachine;

export function connectUndo(undo: UndoRef, runtime: Runtime): () => void {
  const listeners = [
    undo.on('edit.wanted', ({ edit }) => queueEdit(runtime, edit)),
    runtime.order.on('edit.applied', ({ edit, before }) => {
      const removal = before && removalBy(edit, before);
      if (removal) undo.send({ type: 'entry.removed', removal });
    }),
  ];
  return () => listeners.forEach((listener) => listener.unsubscribe());
}
