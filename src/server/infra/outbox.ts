import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Db, Tables } from './db/database.ts';
import { isPostgres } from './db/dialect.ts';
import type { Job } from './jobs.ts';
import type { Services } from './services.ts';
import type { Work } from './unit-of-work.ts';

/** Thrown by a sender when another try would end the same way. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
}

/** Messages of one kind, each delivered at least once. */
export interface Queue<Payload> {
  /** The message exists only if the work commits, and is then sent at once. */
  add(work: Work, payload: Payload): Promise<void>;
  job: Job;
}

type Message = Selectable<Tables['outbox']>;

const BATCH = 20;
const LEASE_MS = 120_000;
const RUN_MS = 2000;
/** With the pauses below, about a day of trying. */
const MAX_ATTEMPTS = 36;

const pauseAfter = (attempts: number) => Math.min(1000 * 2 ** (attempts - 1), 3_600_000);

function claim(db: Db, kind: string): Promise<Message[]> {
  const now = Date.now();
  const due = db
    .selectFrom('outbox')
    .select('id')
    .where('kind', '=', kind)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(BATCH);
  return db
    .updateTable('outbox')
    .set((row) => ({ due_at: now + LEASE_MS, attempts: row('attempts', '+', 1) }))
    .where('id', 'in', isPostgres(db) ? due.forUpdate().skipLocked() : due)
    .returningAll()
    .execute();
}

/** Each kind has a job of its own, so a dead webhook never holds up the mail. `send` throws to be tried again. */
export function defineQueue<Payload>(
  kind: string,
  send: (services: Services, payload: Payload) => Promise<void>,
): Queue<Payload> {
  const topic = `outbox.${kind}`;

  /** Answers whether the message is finished with. */
  async function attempt(services: Services, { id, payload, attempts }: Message): Promise<boolean> {
    try {
      await send(services, JSON.parse(payload) as Payload);
      return true;
    } catch (error) {
      const facts = { kind, id, attempts, reason: error instanceof Error ? error.message : String(error) };
      if (error instanceof Undeliverable || attempts >= MAX_ATTEMPTS) {
        services.log.error(facts, 'gave up on a message');
        return true;
      }
      services.log.warn(facts, 'a message will be tried again');
      const due_at = Date.now() + pauseAfter(attempts);
      await services.db.updateTable('outbox').set({ due_at }).where('id', '=', id).execute();
      return false;
    }
  }

  async function deliverDue(services: Services) {
    // A backlog is worked off over several runs, so that shutting down never waits for all of it.
    const deadline = performance.now() + RUN_MS;
    let batch: Message[];
    do {
      batch = await claim(services.db, kind);
      const outcomes = await Promise.all(batch.map((message) => attempt(services, message)));
      const finished = batch.filter((_, index) => outcomes[index]).map(({ id }) => id);
      if (finished.length > 0) await services.db.deleteFrom('outbox').where('id', 'in', finished).execute();
    } while (batch.length >= BATCH && performance.now() < deadline);
  }

  return {
    async add({ db, publish }, payload) {
      const message = { id: randomUUID(), kind, payload: JSON.stringify(payload), attempts: 0, due_at: Date.now() };
      await db.insertInto('outbox').values(message).execute();
      publish(topic);
    },
    job: { name: topic, everyMs: 1000, wakeOn: topic, run: deliverDue },
  };
}
