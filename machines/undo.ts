import { assign, enqueueActions, setup } from 'xstate';
import type { CartEdit } from '../src/domain/ordering/cart-edits.ts';
import type { Removal } from '../src/domain/ordering/removals.ts';

type Event = { type: 'entry.removed'; removal: Removal } | { type: 'removal.undone' };

export const undoMachine = setup({
  types: {} as { context: { removal?: Removal }; events: Event; emitted: { type: 'edit.wanted'; edit: CartEdit } },
  delays: { offerLife: 15_000 },
  actions: {
    keepRemoval: assign((_, removal: Removal) => ({ removal })),
    requestEdit: enqueueActions(({ context: { removal }, enqueue }) => {
      if (removal) enqueue.emit({ type: 'edit.wanted', edit: removal.undo });
    }),
  },
}).createMachine({
  id: 'undo',
  description: 'Offers to bring back the line or combo that the diner removed last.',
  context: {},
  initial: 'idle',
  on: {
    'entry.removed': { target: '.offering', actions: { type: 'keepRemoval', params: ({ event }) => event.removal } },
  },
  states: {
    idle: { description: 'There is nothing to bring back.' },
    offering: {
      description: 'The server has removed it. Undo adds it again, with all its choices.',
      after: { offerLife: 'idle' },
      on: { 'removal.undone': { target: 'idle', actions: 'requestEdit' } },
    },
  },
});
