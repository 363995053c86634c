import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { latestPlausible } from './clock.ts';
import { referenceOf } from '../../domain/reference.ts';
import type { Db, Tables } from './db/database.ts';
import { isPostgres } from './db/dialect.ts';
import { prepared, preparedWrite } from './db/prepared.ts';
import { keepFailure, takeFailure, type FailedMessageRow, type MessageSummary } from './failed-messages.ts';
import type { Job } from './jobs.ts';
import { createLanes } from './lanes.ts';
import { noteMessages, type OrderMessage, type OrderMessageRow } from './order-messages.ts';
import { perShop, type Services } from './services.ts';
import type { Work } from './unit-of-work.ts';

/** Thrown by a sender when another try would end the same way. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
}

/** Thrown by a sender when the fault is the operator's to mend. The message is kept until then. */
export class Misconfigured extends Error {
  override readonly name = 'Misconfigured';
}

/** Messages of one kind, each delivered at least once. */
export interface Queue<Payload> {
  /** The message exists only if the work commits, and is then sent at once. */
  add(work: Work, payload: Payload): Promise<void>;
  /** Drops the messages about these orders that still wait. It needs `about`. */
  withdraw(work: Work, orderIds: string[]): Promise<void>;
  job: Job;
}

type Message = Selectable<Tables['outbox']>;

const SENT_AT_ONCE = 20;
/** A message that takes longer goes on waiting for its answer, but no longer counts among those sent at once. */
const STUCK_AFTER_MS = 2000;
const LEASE_MS = 120_000;
const RUN_MS = 2000;
/** With the pauses below, about a day of trying. */
const MAX_ATTEMPTS = 36;
const ATTEMPTS_TO_LONGEST_PAUSE = 13;

const pauseAfter = (attempts: number): number => Math.min(1000 * 2 ** (attempts - 1), 3_600_000);

const leaseDue = prepared(
  (db, { kind, count, now, until }: { kind: string; count: number; now: number; until: number }) => {
    const due = db
      .selectFrom('outbox')
      .select('id')
      .where('kind', '=', kind)
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(count);
    return db
      .updateTable('outbox')
      .set((row) => ({ due_at: until, attempts: row('attempts', '+', 1) }))
      .where('id', 'in', isPostgres(db) ? due.forUpdate().skipLocked() : due)
      .returningAll();
  },
);

async function claim(db: Db, kind: string, count: number): Promise<Message[]> {
  const now = Date.now();
  return (await leaseDue(db, { kind, count, now, until: now + LEASE_MS })).rows;
}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
const topicOf = (kind: string): string => `outbox.${kind}`;

/** For the log. A payload that is about an order holds that order, or its id. */
function orderOf(payload: string): string | undefined {
  const { order, orderId = order?.id } = JSON.parse(payload) as { order?: { id: string }; orderId?: string };
  return orderId && referenceOf(orderId);
}

/** Answers when the message will be tried again, if ever. */
async function putOff(
  { db, log }: Services,
  { id, kind, payload, attempts }: Message,
  error: unknown,
): Promise<number | null> {
  const facts = { kind, id, order: orderOf(payload), attempts, reason: reasonOf(error) };
  if (error instanceof Misconfigured) {
    log.error(facts, 'a message is kept until the settings are mended');
    attempts = Math.min(attempts, ATTEMPTS_TO_LONGEST_PAUSE);
  } else if (error instanceof Undeliverable || attempts >= MAX_ATTEMPTS) {
    log.error(facts, 'gave up on a message');
    return null;
  } else {
    log.warn(facts, 'a message will be tried again');
  }
  const due_at = Date.now() + pauseAfter(attempts);
  await db.updateTable('outbox').set({ attempts, due_at }).where('id', '=', id).execute();
  return due_at;
}

const insertMessage = preparedWrite((db, message: Message) => db.insertInto('outbox').values(message));

async function enqueue({ db, publish }: Work, kind: string, payload: string): Promise<void> {
  await insertMessage(db, { id: randomUUID(), kind, payload, attempts: 0, due_at: Date.now() });
  publish(topicOf(kind));
}

/** One that was given up on starts afresh. One that is still being tried has its next try now, unless that has begun. */
export async function sendAgain(work: Work, { id, kind, payload, next_try_at }: FailedMessageRow): Promise<void> {
  if (payload === null) throw new Error('The message must not be sent again.');
  if (next_try_at === null) return enqueue(work, kind, payload);
  await work.db
    .updateTable('outbox')
    .set({ due_at: Date.now() })
    .where('id', '=', id)
    .where('due_at', '=', next_try_at)
    .execute();
  work.publish(topicOf(kind));
}

/**
 * Each kind has a job of its own, so a dead webhook never holds up the mail, and no message waits for another's answer.
 * `send` throws to be tried again. With `summarize`, a message that fails is listed among the failed messages. With
 * `about`, its fate is kept for its order's timeline.
 */
export function defineQueue<Payload>(
  kind: string,
  send: (services: Services, payload: Payload) => Promise<void | 'withheld'>,
  summarize?: (payload: Payload, services: Services) => MessageSummary | Promise<MessageSummary | undefined>,
  about?: (payload: Payload) => OrderMessage,
): Queue<Payload> {
  const topic = topicOf(kind);
  const trafficOf = perShop(() => ({
    lanes: createLanes(SENT_AT_ONCE, STUCK_AFTER_MS),
    finished: [] as string[],
    fates: new Map<string, OrderMessageRow>(),
  }));

  async function attempt(services: Services, message: Message): Promise<void> {
    const { id, payload, attempts } = message;
    const content = JSON.parse(payload) as Payload;
    const note = (fate: OrderMessageRow['fate']): void => {
      if (about) trafficOf(services).fates.set(id, { ...about(content), id, fate, at: Date.now() });
    };
    try {
      note((await send(services, content)) ?? 'sent');
    } catch (error) {
      const next_try_at = await putOff(services, message, error);
      note(next_try_at === null ? 'failed' : 'retrying');
      const summary = await summarize?.(content, services);
      if (summary)
        await keepFailure(services.db, { ...summary, id, kind, payload, reason: reasonOf(error), next_try_at });
      if (next_try_at === null) trafficOf(services).finished.push(id);
      return;
    }
    trafficOf(services).finished.push(id);
    if (attempts > 1) await takeFailure(services.db, id);
  }

  /** One statement for all that have finished since the last, and one for their fates. */
  async function removeFinished(services: Services): Promise<void> {
    const { finished, fates } = trafficOf(services);
    const ids = [...finished];
    if (ids.length > 0) await services.db.deleteFrom('outbox').where('id', 'in', ids).execute();
    finished.splice(0, ids.length);
    const noted = [...fates.values()];
    fates.clear();
    await noteMessages(services.db, noted);
  }

  async function sendDue(services: Services): Promise<void> {
    const { lanes } = trafficOf(services);
    const logFailure = (err: unknown): void => services.log.error({ err, job: topic }, 'job failed');
    // A backlog is worked off over several runs, so that shutting down never waits for all of it.
    const deadline = performance.now() + RUN_MS;
    while (performance.now() < deadline) {
      const free = await lanes.free();
      await removeFinished(services);
      const due = await claim(services.db, kind, free);
      for (const message of due) lanes.fill(attempt(services, message).catch(logFailure));
      if (due.length < free) return;
    }
  }

  async function withdraw({ db }: Work, orderIds: string[]): Promise<void> {
    const waiting = await db.selectFrom('outbox').select(['id', 'payload']).where('kind', '=', kind).execute();
    for (const { id, payload } of waiting) {
      const orderId = about?.(JSON.parse(payload) as Payload).order_id;
      if (orderId && orderIds.includes(orderId)) await db.deleteFrom('outbox').where('id', '=', id).execute();
    }
  }

  return {
    add: (work, payload) => enqueue(work, kind, JSON.stringify(payload)),
    withdraw,
    job: {
      name: topic,
      everyMs: 1000,
      wakeOn: topic,
      run: sendDue,
      async finish(services) {
        await trafficOf(services).lanes.drained();
        await removeFinished(services);
      },
    },
  };
}

export async function countUndelivered(db: Db): Promise<number> {
  const messages = db.selectFrom('outbox').select(db.fn.countAll<number>().as('count'));
  return (await messages.executeTakeFirstOrThrow()).count;
}

/** The undelivered messages of each kind that have needed more than one try. */
export function countRetrying(db: Db): Promise<{ kind: string; count: number }[]> {
  const messages = db.selectFrom('outbox').select(['kind', db.fn.countAll<number>().as('count')]);
  return messages.where('attempts', '>', 1).groupBy('kind').execute();
}

/** After the clock is stepped back, a message that is due later than its pause or its lease allows pauses afresh. */
export const restartOutboxWaits: Job = {
  name: 'restart-outbox-waits',
  everyMs: 5000,
  async run({ db }) {
    const now = Date.now();
    const waiting = await db
      .selectFrom('outbox')
      .select(({ fn }) => ['attempts', fn.max('due_at').as('lastDue')])
      .where('due_at', '>', latestPlausible(now))
      .groupBy('attempts')
      .execute();
    for (const { attempts, lastDue } of waiting) {
      const latest = latestPlausible(Date.now(), attempts === 0 ? 0 : Math.max(LEASE_MS, pauseAfter(attempts)));
      if (lastDue <= latest) continue;
      await db
        .updateTable('outbox')
        .set({ due_at: now + pauseAfter(attempts) })
        .where('attempts', '=', attempts)
        .where('due_at', '>', latest)
        .execute();
    }
  },
};
