import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { HistoryPage, HistorySubject } from '../../../domain/generated/office-api.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import { folded } from '../../../domain/wording.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Work } from '../../infra/unit-of-work.ts';

export interface NewEntry {
  subject: HistorySubject;
  text: string;
  changeId?: string;
}

export interface HistoryQuery {
  search?: string;
  subject?: HistorySubject;
  /** Unix seconds. */
  until?: number;
  before?: string;
}

const PAGE = 50;
/** A search reads this many entries in one statement, and then lets diners' requests have a turn. */
const SEARCHED_AT_ONCE = 10_000;
export const SEARCHED_FOR_A_PAGE = 5 * SEARCHED_AT_ONCE;

const timePart = (at: number): string => String(at).padStart(14, '0');

let written = 0;

/** The count keeps one process's entries of one millisecond in order. */
function newId(at: number): string {
  return timePart(at) + String(written++).padStart(10, '0') + randomBytes(4).toString('hex');
}

export async function addEntry({ db }: Work, actor: string, { subject, text, changeId }: NewEntry): Promise<void> {
  const at = Date.now();
  const row = { id: newId(at), at, actor, subject, text, change_id: changeId, search: folded(`${actor} ${text}`) };
  await db.insertInto('audit_entries').values(row).execute();
}

/** Up to `most` of the entries before an id, and the id from which to go on if there may be more. */
async function readPart(db: Db, { search = '', subject, before }: HistoryQuery, most: number): Promise<HistoryPage> {
  let entries = db.selectFrom('audit_entries').orderBy('id', 'desc');
  if (subject) entries = entries.where('subject', '=', subject);
  if (before) entries = entries.where('id', '<', before);

  const words = folded(search).split(/\s+/).filter(Boolean);
  const edge = entries
    .select('id')
    .limit(1)
    .offset(SEARCHED_AT_ONCE - 1);
  const farthest = words.length > 0 ? await edge.executeTakeFirst() : undefined;
  if (farthest) entries = entries.where('id', '>=', farthest.id);
  for (const word of words) {
    entries = entries.where(sql<boolean>`search like ${`%${word.replace(/[%_!]/g, '!$&')}%`} escape '!'`);
  }

  const rows = await entries
    .selectAll()
    .limit(most + 1)
    .execute();
  return {
    entries: rows.slice(0, most).map(({ id, at, actor, subject, text, change_id }) => {
      return { id, timestamp: unixSeconds(at), by: actor, subject, text, change_id: change_id ?? undefined };
    }),
    next: rows.length > most ? rows[most - 1]?.id : farthest?.id,
  };
}

/** Newest first. A page of a search may be short, or empty, and still have a `next`. */
export async function readEntries(db: Db, { until, ...query }: HistoryQuery): Promise<HistoryPage> {
  const before = query.before ?? (until === undefined ? undefined : timePart(until * 1000));
  const page = await readPart(db, { ...query, before }, PAGE);
  for (let read = SEARCHED_AT_ONCE; read < SEARCHED_FOR_A_PAGE; read += SEARCHED_AT_ONCE) {
    if (!page.next || page.entries.length === PAGE) break;
    await setImmediate();
    const { entries, next } = await readPart(db, { ...query, before: page.next }, PAGE - page.entries.length);
    page.entries.push(...entries);
    page.next = next;
  }
  return page;
}
