// Reports read pages, and never the journal: a page has one subject's sums for one day, at one store or at them all.
import { sql } from 'kysely';
import { addTo, type Line, type Subject, type Sum } from '../../../domain/reports/lines.ts';
import type { Period } from '../../../domain/reports/period.ts';
import type { Page } from '../../../domain/reports/tally.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { lockKey } from '../../infra/db/dialect.ts';
import { giveWay } from '../../infra/give-way.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { BookEntryRow, ReportTables } from './tables.ts';

type PageRow = ReportTables['book_pages'];
type PagePlace = Omit<PageRow, 'sums'>;

/** SQLite holds up the process for as long as a statement runs, so each reads about a millisecond's worth. */
const PAGES_A_TURN: Partial<Record<Subject, number>> = { items: 25, options: 25, salesHours: 50, kitchenHours: 50 };
const pagesATurn = (subject: Subject): number => PAGES_A_TURN[subject] ?? 350;
const CHAIN_PAGES_A_TURN = 4;

const ofChain = (subject: Subject): string => `all ${subject}`;
const keyOf = ({ subject, day, store_id }: PagePlace): string => `${subject} ${day} ${store_id}`;

/** Work that reads the books in order to add to them takes turns, in all processes. */
export const lockBooks = ({ db }: Work): Promise<void> => lockKey(db, 'books');

const unsummed = (db: Db) => db.selectFrom('book_entries').where('is_summed', '=', sql.lit(0));

export async function hasUnsummed(db: Db): Promise<boolean> {
  return Boolean(await unsummed(db).select('day').orderBy('day').limit(1).executeTakeFirst());
}

type Summand = Pick<BookEntryRow, 'day' | 'store_id' | 'lines'>;
type Additions = Map<string, PagePlace & { sums: Map<string, number[]> }>;

function additionsOf(entries: Summand[]): Additions {
  const pages: Additions = new Map();
  function add(place: PagePlace, key: string, amounts: number[]): void {
    let page = pages.get(keyOf(place));
    if (!page) pages.set(keyOf(place), (page = { sums: new Map(), ...place }));
    page.sums.set(key, addTo(page.sums.get(key) ?? [], amounts));
  }
  for (const { day, store_id, lines } of entries) {
    for (const [subject, key, amounts] of JSON.parse(lines) as Line[]) {
      add({ subject, day, store_id }, key, amounts);
      add({ subject: ofChain(subject), day, store_id: '' }, key, amounts);
    }
  }
  return pages;
}

/** Adds up to `limit` entries to their pages, and says how many. A store's go together, since they share its pages. */
export async function sumEntries(work: Work, limit: number): Promise<number> {
  const { db } = work;
  await lockBooks(work);
  const next = unsummed(db)
    .select(['source_id', 'name'])
    .orderBy('day')
    .orderBy('store_id')
    .limit(limit)
    .$asTuple('source_id', 'name');
  const entries = await db
    .updateTable('book_entries')
    .set({ is_summed: 1 })
    .where((row) => row(row.refTuple('source_id', 'name'), 'in', next))
    .returning(['day', 'store_id', 'lines'])
    .execute();
  await addToPages(work, entries);
  return entries.length;
}

/** The work has locked the books, and marks the entries as summed. */
export async function addToPages({ db }: Work, entries: Summand[]): Promise<void> {
  for (const additions of inBatches([...additionsOf(entries).values()])) {
    const among = <Column extends keyof PagePlace>(column: Column) => [
      ...new Set(additions.map((page) => page[column])),
    ];
    const stored = await db
      .selectFrom('book_pages')
      .selectAll()
      .where('subject', 'in', among('subject'))
      .where('day', 'in', among('day'))
      .where('store_id', 'in', among('store_id'))
      .execute();
    const before = new Map(stored.map((row) => [keyOf(row), row.sums]));
    const rows = additions.map((page): PageRow => {
      const sums = new Map(JSON.parse(before.get(keyOf(page)) ?? '[]') as Sum[]);
      for (const [key, amounts] of page.sums) sums.set(key, addTo(sums.get(key) ?? [], amounts));
      return { ...page, sums: JSON.stringify([...sums]) };
    });
    await db
      .insertInto('book_pages')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['subject', 'day', 'store_id']).doUpdateSet(({ ref }) => ({ sums: ref('excluded.sums') })),
      )
      .execute();
  }
}

const pages = (db: Db, subject: string) =>
  db.selectFrom('book_pages').select(['day', 'store_id', 'sums']).where('subject', '=', subject);

const pageOf = ({ day, store_id, sums }: Omit<PageRow, 'subject'>): Page => ({
  day,
  storeId: store_id,
  sums: JSON.parse(sums) as Sum[],
});

/** Those of the period on which any store has figures. */
export async function daysWithPages(db: Db, subject: Subject, { from, to }: Period): Promise<number[]> {
  const ofSubject = db.selectFrom('book_pages').select('day').where('subject', '=', ofChain(subject));
  const rows = await ofSubject
    .where((row) => row.between('day', from, to))
    .orderBy('day')
    .execute();
  return rows.map(({ day }) => day);
}

/** The whole chain's page for each of the days, a few at a time. */
export async function* readChainPages(db: Db, subject: Subject, days: number[]): AsyncGenerator<Page[]> {
  for (const some of inBatches(days, CHAIN_PAGES_A_TURN)) {
    yield (await pages(db, ofChain(subject)).where('day', 'in', some).orderBy('day').execute()).map(pageOf);
    await giveWay();
  }
}

/** The pages of the stores, or of each store there is, in the order of their days and a few at a time. */
export async function* readStorePages(
  db: Db,
  subject: Subject,
  days: number[],
  storeIds?: string[],
): AsyncGenerator<Page[]> {
  const most = pagesATurn(subject);
  for (const someDays of inBatches(days, storeIds ? Math.ceil(most / (storeIds.length + 1)) : 1)) {
    const ofDays = pages(db, subject).where('day', 'in', someDays);
    if (storeIds) {
      for (const some of inBatches(storeIds, most)) {
        yield (await ofDays.where('store_id', 'in', some).orderBy('day').execute()).map(pageOf);
        await giveWay();
      }
      continue;
    }
    for (let rest: typeof ofDays | undefined = ofDays; rest; await giveWay()) {
      const rows: Omit<PageRow, 'subject'>[] = await rest.orderBy('store_id').limit(most).execute();
      yield rows.map(pageOf);
      const last = rows[most - 1];
      rest = last && ofDays.where('store_id', '>', last.store_id);
    }
  }
}
