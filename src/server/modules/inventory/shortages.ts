import type { ReadShortages } from '../catalog/store-catalog.ts';
import { readFullSlots } from './slots.ts';
import { readEmptiedItems } from './stock.ts';

export const readShortages: ReadShortages = async (db, store) => ({
  fullSlots: await readFullSlots(db, store),
  emptiedItems: await readEmptiedItems(db, store.id),
});
