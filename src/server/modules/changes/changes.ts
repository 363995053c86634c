import { randomBytes } from 'node:crypto';
import type { Reach } from '../../../domain/changes/reach.ts';
import type { Timing } from '../../../domain/changes/timing.ts';
import type { Change, ChangeState } from '../../../domain/generated/office-api.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { ChangeRow } from './tables.ts';

const PAGE_ROWS = 200;
const BOUND_TO_TIME: ChangeRow['state'][] = ['scheduled', 'live.forNow'];

/** Rises whenever a published change, and so any record, does. */
export async function readChangeRevision(db: Db): Promise<number> {
  return (await db.selectFrom('change_counters').select('revision').executeTakeFirstOrThrow()).revision;
}

/** The first step of any work on changes, which then waits for the work before it. */
export function takeTurn({ db }: Work): Promise<{ sequence: number; revision: number }> {
  return db
    .updateTable('change_counters')
    .set((row) => ({ sequence: row('sequence', '+', 1) }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function raiseChangeRevision({ db }: Work): Promise<void> {
  await db
    .updateTable('change_counters')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .execute();
}

type NewDraft = Pick<ChangeRow, 'author' | 'origin'> & Partial<Pick<ChangeRow, 'open_for' | 'name' | 'undoes'>>;

export async function addDraft(work: Work, draft: NewDraft, reach: Reach): Promise<ChangeRow> {
  const { sequence } = await takeTurn(work);
  const id = randomBytes(5).toString('hex');
  return work.db
    .insertInto('changes')
    .values({ ...draft, id, sequence, state: 'draft', reach: JSON.stringify(reach), created_at: Date.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateChange({ db }: Work, id: string, columns: Partial<ChangeRow>): Promise<ChangeRow> {
  return db.updateTable('changes').set(columns).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export async function deleteDraft({ db }: Work, id: string): Promise<void> {
  await db.deleteFrom('changes').where('id', '=', id).where('state', '=', 'draft').execute();
}

export function findChange(db: Db, id: string): Promise<ChangeRow | undefined> {
  return db.selectFrom('changes').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findOpenDraft(db: Db, author: string): Promise<ChangeRow | undefined> {
  return db.selectFrom('changes').selectAll().where('open_for', '=', author).executeTakeFirst();
}

export function listDrafts(db: Db): Promise<ChangeRow[]> {
  return db.selectFrom('changes').selectAll().where('state', '=', 'draft').execute();
}

export function listUndoDrafts(db: Db, id: string): Promise<ChangeRow[]> {
  return db.selectFrom('changes').selectAll().where('state', '=', 'draft').where('undoes', '=', id).execute();
}

export const isBoundToTime = ({ state }: ChangeRow): boolean => BOUND_TO_TIME.includes(state);

/** Those whose edits lie over the records, in the order in which they start. */
export async function listTimedChanges(db: Db): Promise<ChangeRow[]> {
  const rows = await db.selectFrom('changes').selectAll().where('state', 'in', BOUND_TO_TIME).execute();
  return rows.sort((a, b) => (a.starts ?? '').localeCompare(b.starts ?? '') || a.sequence - b.sequence);
}

/** Newest first, read a page at a time. */
export async function* readChanges(db: Db, state?: ChangeState, before?: ChangeRow): AsyncGenerator<ChangeRow> {
  let query = db.selectFrom('changes').selectAll().orderBy('sequence', 'desc').limit(PAGE_ROWS);
  if (state) query = query.where('state', 'in', state === 'live' ? ['live.forNow', 'live.forGood'] : [state]);
  const rows = await (before ? query.where('sequence', '<', before.sequence) : query).execute();
  yield* rows;
  if (rows.length === PAGE_ROWS) yield* readChanges(db, state, rows.at(-1));
}

export const timingOf = ({ starts, ends }: ChangeRow): Timing => ({
  starts: starts ?? undefined,
  ends: ends ?? undefined,
});

export const reachIn = ({ reach }: ChangeRow): Reach => JSON.parse(reach) as Reach;

export function presentChange(row: ChangeRow): Change {
  return {
    id: row.id,
    state: row.state.split('.')[0] as ChangeState,
    author: row.author,
    summary: row.name ?? 'Unpublished edits',
    created_at: unixSeconds(row.created_at),
    published_at: row.published_at === null ? undefined : unixSeconds(row.published_at),
    ...timingOf(row),
    undoes: row.undoes ?? undefined,
    undone_by: row.undone_by ?? undefined,
  };
}
