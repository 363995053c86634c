// What was stored before there was a search gets its terms a batch at a time, the newest first. Each batch saves how
// far it came in its own transaction, so a restart goes on from there.
import type { SelectQueryBuilder } from 'kysely';
import { SYSTEM } from '../../../domain/events/shop-events.ts';
import type { Db } from '../../infra/db/database.ts';
import { isPostgres, lockKey } from '../../infra/db/dialect.ts';
import { inSpareTime } from '../../infra/give-way.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Services } from '../../infra/services.ts';
import { inUnitOfWork, type Work } from '../../infra/unit-of-work.ts';
import { addTerms, readProgress, saveProgress, type Progress } from '../../modules/care/terms.ts';
import { UNPLACED_KEPT_MS } from '../../modules/care/unplaced-payments.ts';
import { storedOrderOf, type Receipt } from '../../modules/orders/stored-order.ts';
import { findableMember, findableOrder } from './findables.ts';
import { keepPayments } from './keep-findable.ts';

const BATCH = 100;
const RUN_MS = 1000;

type Place = Pick<Progress, 'at' | 'id'>;

/** Gives terms to the batch that comes before a place, and answers with the places of its rows. */
type Indexer = (work: Work, before: Place) => Promise<Place[]>;

const START: Place = { at: Number.MAX_SAFE_INTEGER, id: 'z' };

/** The rows stay as they are until the work ends, or an erasure in between would be undone. */
function readBatch<Tables, Name extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, Name, Row>,
): Promise<Row[]> {
  return (isPostgres(db) ? query.forShare() : query).limit(BATCH).execute();
}

const INDEXERS: Record<string, Indexer> = {
  async payments(work, { at, id }) {
    const attempts = work.db
      .selectFrom('payment_attempts')
      .select(['id', 'started_at as at', 'order_id', 'cents', 'last_four'])
      .where('error', 'is not', null)
      .where('card_token', 'is not', null)
      .where('started_at', '>', Date.now() - UNPLACED_KEPT_MS)
      .where((row) => row(row.refTuple('started_at', 'id'), '<', row.tuple(at, id)));
    const rows = await readBatch(work.db, attempts.orderBy('started_at', 'desc').orderBy('id', 'desc'));
    if (rows.length === 0) return [];
    const ids = rows.map(({ order_id }) => order_id);
    const carts = await readBatch(work.db, work.db.selectFrom('orders').selectAll().where('id', 'in', ids));
    // Who was paying is known only where a later attempt placed the order.
    const payments = rows.map(({ id: attemptId, order_id: orderId, last_four, ...attempt }) => {
      const cart = carts.find((row) => row.id === orderId);
      const { storeId, memberId, receipt } = cart ? storedOrderOf(cart) : {};
      const payer = { storeId, memberId, customer: receipt?.customer };
      return { ...attempt, attemptId, orderId, lastFour: last_four ?? undefined, ...payer };
    });
    await keepPayments(work, payments);
    return rows;
  },

  async members(work, { id }) {
    const members = work.db.selectFrom('members').selectAll().where('id', '<', id);
    const findables = (await readBatch(work.db, members.orderBy('id', 'desc'))).map(findableMember);
    await addTerms(work, 'member_terms', findables);
    return findables;
  },

  async orders(work, { at, id }) {
    const orders = work.db
      .selectFrom('orders')
      .select(['id', 'placed_at', 'receipt'])
      .where('placed_at', 'is not', null)
      .where((row) => row(row.refTuple('placed_at', 'id'), '<', row.tuple(at, id)));
    const rows = await readBatch(work.db, orders.orderBy('placed_at', 'desc').orderBy('id', 'desc'));
    const findables = rows.map((row) => findableOrder({ ...(JSON.parse(row.receipt ?? '{}') as Receipt), id: row.id }));
    await addTerms(work, 'order_terms', findables);
    return rows.map((row) => ({ id: row.id, at: row.placed_at ?? 0 }));
  },
};

async function unfinished(db: Db): Promise<(Place & { subject: string; index: Indexer })[]> {
  const progress = await readProgress(db);
  return Object.entries(INDEXERS).flatMap(([subject, index]) => {
    const saved = progress.find((row) => row.subject === subject);
    return saved?.is_done ? [] : { subject, index, ...(saved ?? START) };
  });
}

export const isIndexing = async (db: Db): Promise<boolean> => (await unfinished(db)).length > 0;

/** Says whether any are left. */
function indexBatches(services: Services): Promise<boolean> {
  return inUnitOfWork(services, SYSTEM, async (work) => {
    await lockKey(work.db, 'index the past');
    let hasMore = false;
    for (const { subject, index, ...before } of await unfinished(work.db)) {
      const places = await index(work, before);
      const { at, id } = places.at(-1) ?? before;
      await saveProgress(work, { subject, at, id, is_done: Number(places.length < BATCH) });
      hasMore ||= places.length === BATCH;
    }
    return hasMore;
  });
}

/** Until nothing is left, or for about so long. Diners' requests go first. */
export async function indexPast(services: Services, forMs = Infinity): Promise<void> {
  if (await isIndexing(services.db)) await inSpareTime(forMs, () => indexBatches(services));
}

export const indexPastJob: Job = {
  name: 'index-past',
  everyMs: 2 * RUN_MS,
  run: (services) => indexPast(services, RUN_MS),
};
