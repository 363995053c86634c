// Today at a glance: its sales against the same day last week, and whatever needs a person.
import { sql } from 'kysely';
import type { Concern, Dashboard, DayFigures, Person } from '../../../domain/generated/office-api.ts';
import { may } from '../../../domain/office/roles.ts';
import { countOf } from '../../../domain/plural.ts';
import { businessDay, hourAt, placeOfHour } from '../../../domain/reports/business-day.ts';
import { LATE_SECONDS } from '../../../domain/reports/kitchen-lines.ts';
import { viewOf } from '../../../domain/reports/reports.ts';
import { Tally, type Page } from '../../../domain/reports/tally.ts';
import { dateOfDay, unixSeconds } from '../../../domain/time/calendar.ts';
import { inBatches } from '../../infra/db/batches.ts';
import type { Db } from '../../infra/db/database.ts';
import { giveWay } from '../../infra/give-way.ts';
import { listFailures } from '../../infra/failed-messages.ts';
import type { Services } from '../../infra/services.ts';
import { readPauses } from '../../modules/catalog/stores.ts';
import { UNATTENDED_AFTER_MS } from '../../modules/fulfilment/tickets.ts';
import { readStorePages } from '../../modules/reports/pages.ts';
import { describeOrders } from './describe-orders.ts';
import { tallyOf } from './read-report.ts';
import { todayAt } from './report-scope.ts';
import { readBookStores, type BookStores } from './store-clocks.ts';
import { sumBooks } from './tend-books.ts';

const ORDERS_LISTED = 50;
const STORES_A_TURN = 100;

const BY_HOUR = viewOf('sales', 'hour');

function dayFigures(day: number, tally: Tally): DayFigures {
  const { net, orders, average } = tally.totals() as Omit<DayFigures, 'date'>;
  return { date: dateOfDay(day), net, orders, average };
}

/** Each store's hours count as far as its own clock has got today. */
async function weekAgo(db: Db, today: number, storeIds: string[] | undefined, stores: BookStores): Promise<DayFigures> {
  const [tally, now] = [new Tally(BY_HOUR), Date.now()];
  function soFar(page: Page): Page {
    const store = stores.of(page.storeId);
    const reached = businessDay(store, now) < today ? -1 : placeOfHour(store, hourAt(store, now));
    return {
      ...page,
      sums: page.sums.filter(([key]) => placeOfHour(store, (JSON.parse(key) as [number])[0]) <= reached),
    };
  }
  for await (const pages of readStorePages(db, BY_HOUR.subject, [today - 7], storeIds)) {
    for (const page of pages) tally.add(soFar(page));
  }
  return dayFigures(today - 7, tally);
}

interface Flagged {
  id: string;
  storeId: string | null;
  at: number | null;
}

const ticketsOf = (db: Db) =>
  db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .select(['orders.id', 'tickets.store_id as storeId', 'orders.due_at as at']);

async function readOverdue(db: Db, storeIds: string[]): Promise<{ late: Flagged[]; unattended: Flagged[] }> {
  const [lateFrom, unseenFrom] = [Date.now() - LATE_SECONDS * 1000, Date.now() - UNATTENDED_AFTER_MS];
  const [late, unattended]: [Flagged[], Flagged[]] = [[], []];
  for (const some of inBatches(storeIds, STORES_A_TURN)) {
    const open = await ticketsOf(db)
      .select(['orders.status', 'tickets.acknowledged', 'tickets.start_at'])
      .where('tickets.store_id', 'in', some)
      .where('tickets.finished_at', 'is', null)
      .where('tickets.start_at', '<=', lateFrom)
      .where('orders.status', 'in', ['received', 'preparing'])
      .execute();
    late.push(...open.filter(({ at }) => (at ?? 0) <= lateFrom));
    unattended.push(...open.filter(({ acknowledged, start_at }) => !acknowledged && start_at <= unseenFrom));
    await giveWay();
  }
  return { late, unattended };
}

function readOpenReviews(db: Db): Promise<Flagged[]> {
  return db
    .selectFrom('payment_reviews as review')
    .innerJoin('payment_attempts as charge', 'charge.id', 'review.attempt_id')
    .leftJoin('orders', 'orders.id', 'charge.order_id')
    .select(['charge.order_id as id', 'orders.store_id as storeId', 'charge.started_at as at'])
    .where('review.closed_at', 'is', null)
    .execute();
}

const WORDS: Record<Concern['kind'], [noun: string, ofOne: string, ofMany: string]> = {
  late: ['order', 'is late', 'are late'],
  unattended: ['order', 'has not been seen by its store', 'have not been seen by their stores'],
  refund_failed: ['order', 'has a refund that failed', 'have refunds that failed'],
  payment_review: ['payment', 'has to be looked up at the gateway', 'have to be looked up at the gateway'],
  message_failed: ['message', 'could not be sent', 'could not be sent'],
};

function concernOf(kind: Concern['kind'], count: number, orders: Concern['orders'] = []): Concern {
  const [noun, ofOne, ofMany] = WORDS[kind];
  return { kind, count, text: `${countOf(count, noun)} ${count === 1 ? ofOne : ofMany}.`, orders };
}

export async function readDashboard(services: Services, person: Person, storeIds?: string[]): Promise<Dashboard> {
  const { db } = services;
  await sumBooks(services);
  const stores = await readBookStores(services);
  const ids = storeIds ?? [...stores.all.keys()];
  const today = todayAt(ids.map(stores.of), Date.now());

  async function about(kind: Concern['kind'], flagged: Flagged[]): Promise<Concern> {
    const own = flagged.filter(({ storeId }) => storeIds?.includes(storeId ?? '') ?? true);
    const oldest = own.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)).slice(0, ORDERS_LISTED);
    const counted = oldest.map(({ id, storeId, at }) => {
      const store = stores.of(storeId ?? '');
      return { id, storeId: store.id, day: businessDay(store, at ?? 0) };
    });
    return concernOf(kind, own.length, await describeOrders(services, counted));
  }

  const { late, unattended } = await readOverdue(db, ids);
  const concerns = [
    await about('unattended', unattended),
    await about('refund_failed', await ticketsOf(db).where('refund_outstanding', '=', sql.lit(1)).execute()),
    await about('payment_review', await readOpenReviews(db)),
    concernOf('message_failed', may(person, 'care') ? (await listFailures(db, { limit: 0 })).total : 0),
  ];
  const paused: Dashboard['paused'] = [];
  for (const some of inBatches(ids)) {
    for (const [id, until] of await readPauses(services, some, Date.now())) {
      paused.push({ id, name: stores.of(id).name, until: unixSeconds(until) });
    }
  }
  return {
    today: dayFigures(
      today,
      await tallyOf(db, { view: viewOf('sales', 'day'), period: { from: today, to: today }, storeIds }),
    ),
    week_ago: await weekAgo(db, today, storeIds, stores),
    late: await about('late', late),
    paused,
    concerns: concerns.filter(({ count }) => count > 0),
  };
}
