import { expect } from 'vitest';
import { undoMachine } from '../../../machines/undo.ts';
import { defineModel } from '../define-model.ts';

const removalOf = (id) => ({ name: id, undo: { kind: 'addItem', item: { id } } });

export default defineModel({
  machine: undoMachine,
  events: [
    ...['sub', 'soda'].map((id) => ({ type: 'entry.removed', removal: removalOf(id) })),
    { type: 'removal.undone' },
  ],
  key: ({ removal }) => removal?.name,
  rules: {
    'each removal is offered back for 15 seconds, or until it is undone'({ event, after, timers }) {
      expect([after.value, timers]).toEqual(event.removal ? ['offering', [15_000]] : ['idle', []]);
    },
    'Undo brings back the latest removal, once'({ event, emitted, trail }) {
      const offered = event.type === 'removal.undone' && trail.at(-1)?.event.removal;
      expect(emitted).toEqual(offered ? [{ type: 'edit.wanted', edit: offered.undo }] : []);
    },
  },
});
