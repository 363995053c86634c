import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { preparedWrite } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { CareTables, TermRow } from './tables.ts';

export type TermTable = 'order_terms' | 'member_terms' | 'payment_terms';

/** An order, a member or a payment, with all that it is found by. */
export interface Findable extends Pick<TermRow, 'at' | 'id'> {
  terms: string[];
}

const insertRows = (db: Db, table: TermTable, rows: TermRow[]) =>
  db
    .insertInto(table)
    .values(rows)
    .onConflict((conflict) => conflict.doNothing());

const insertOfOrder = preparedWrite((db, { at, id, ...terms }: Pick<TermRow, 'at' | 'id'> & Record<number, string>) =>
  insertRows(
    db,
    'order_terms',
    Object.values(terms).map((term) => ({ term, at, id })),
  ),
);

/** The one statement that the search adds to placing an order. */
export async function addTermsOfOrder({ db }: Work, { at, id, terms }: Findable): Promise<void> {
  await insertOfOrder(db, { at, id, ...Object.fromEntries(terms.entries()) });
}

export async function addTerms({ db }: Work, table: TermTable, findables: Findable[]): Promise<void> {
  const rows = findables.flatMap(({ at, id, terms }) => terms.map((term) => ({ term, at, id })));
  for (const batch of inBatches(rows)) await insertRows(db, table, batch).execute();
}

/** Orders have no index by id, which would double what placing one writes, so the terms have to be named. */
export async function removeTermsOfOrder({ db }: Work, { at, id, terms }: Findable): Promise<void> {
  if (terms.length === 0) return;
  await db.deleteFrom('order_terms').where('term', 'in', terms).where('at', '=', at).where('id', '=', id).execute();
}

export async function replaceTermsOfMember(work: Work, member: Findable): Promise<void> {
  await work.db.deleteFrom('member_terms').where('id', '=', member.id).execute();
  await addTerms(work, 'member_terms', [member]);
}

/** All of them, or those between two times, the newest first. */
export async function idsWithTerms(
  db: Db,
  table: TermTable,
  terms: string[],
  { from, to } = { from: 0, to: Number.MAX_SAFE_INTEGER },
): Promise<string[]> {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where('term', 'in', terms)
    .where((row) => row.between('at', from, to))
    .orderBy('at', 'desc')
    .execute();
  return rows.map(({ id }) => id);
}

export type Progress = CareTables['search_progress'];

export const readProgress = (db: Db): Promise<Progress[]> => db.selectFrom('search_progress').selectAll().execute();

/** For rows that were stored in bulk, with no events. Those that have their terms keep them. */
export async function restartProgress({ db }: Work): Promise<void> {
  await db.deleteFrom('search_progress').execute();
}

export async function saveProgress({ db }: Work, progress: Progress): Promise<void> {
  await db
    .insertInto('search_progress')
    .values(progress)
    .onConflict((conflict) => conflict.column('subject').doUpdateSet(progress))
    .execute();
}
