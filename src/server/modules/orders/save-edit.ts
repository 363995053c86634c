// On PostgreSQL, the cart edits of one turn of the event loop share a statement, and so a round trip and a commit.
import { sql } from 'kysely';
import type { Db } from '../../infra/db/database.ts';
import { isPostgres } from '../../infra/db/dialect.ts';
import { prepared } from '../../infra/db/prepared.ts';
import { fewRows, sharedLookup } from '../../infra/db/shared-read.ts';
import { writeOrder, type StoredOrder } from './stored-order.ts';
import type { OrderRow } from './tables.ts';

type EditedColumns = Pick<OrderRow, 'cart' | 'expires_at'> & Partial<Pick<OrderRow, 'applied'>>;

interface Edit {
  stored: StoredOrder;
  columns: EditedColumns;
}

type Lists = Record<'ids' | 'versions' | 'carts' | 'marks' | 'expiries', unknown[]>;

/** It passes over a cart that is locked, so that no diner waits for another's. Of two edits of one cart, it takes one. */
const updateCarts = prepared((db, { ids, versions, carts, marks, expiries }: Lists) => ({
  compile: () =>
    sql<{ place: number }>`
      update orders
      set version = seen + 1, cart = edit.cart, applied = coalesce(edit.applied, orders.applied), expires_at = expiry
      from (
        select * from unnest(${ids}::text[], ${versions}::int[], ${carts}::text[], ${marks}::text[], ${expiries}::bigint[])
        with ordinality as given (id, seen, cart, applied, expiry, place) ${fewRows(ids)}
      ) as edit,
      lateral (select from orders where id = edit.id for no key update skip locked) as unlocked
      where orders.id = edit.id and version = seen
      returning place`.compile(db),
}));

const saveWithOthers = sharedLookup(async (db, edits: readonly Edit[]): Promise<boolean[]> => {
  if (edits.length === 1) return [false];
  const { rows } = await updateCarts(db, {
    ids: edits.map(({ stored }) => stored.id),
    versions: edits.map(({ stored }) => stored.version),
    carts: edits.map(({ columns }) => columns.cart),
    marks: edits.map(({ columns }) => columns.applied),
    expiries: edits.map(({ columns }) => columns.expires_at),
  });
  const saved = new Set(rows.map(({ place }) => place - 1));
  return edits.map((_, index) => saved.has(index));
}, setImmediate);

/** As `writeOrder`, which also has the last word on an edit that was alone, or was passed over. */
export async function saveEdit(db: Db, stored: StoredOrder, columns: EditedColumns): Promise<boolean> {
  if (isPostgres(db) && (await saveWithOthers(db, { stored, columns }))) return true;
  return writeOrder(db, stored, columns);
}
