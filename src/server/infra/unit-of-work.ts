import type { Actor, ShopEvent } from '../../domain/events/shop-events.ts';
import type { Db } from './db/database.ts';
import { inStoreTurn } from './db/store-turns.ts';
import { guarded } from './db/transaction-guard.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings/settings.ts';

/** One transaction, with who it is for and what follows from it. Only a workflow starts one. */
export interface Work {
  db: Db;
  settings: Settings;
  actor: Actor;
  /** Subscribers hear of it at the end of the work, in the same transaction. */
  emit(event: ShopEvent): void;
  /** Tells the bus after the commit, once however often it is asked. */
  publish(topic: string, text?: string): void;
  /**
   * For calls to outside services, which no transaction waits for. The work's caller does. The work stands whatever
   * becomes of them, so a failure is only logged, and a job has to go on from what was stored.
   */
  afterCommit(task: () => unknown): void;
}

/** What it writes is committed with the event's cause, and its failure undoes both. */
export type Subscriber = (work: Work, event: ShopEvent) => Promise<void> | void;

type Body<Result> = (work: Work) => Promise<Result>;

/** Runs `body` and the subscribers to its events, whole or not at all. */
export function inUnitOfWork<Result>(services: Services, actor: Actor, body: Body<Result>): Promise<Result> {
  return inUnitOfWorkAt(services, actor, undefined, body);
}

/** For work on what a store's orders share: slots, stock, the store's row. Its waiting holds up no other store. */
export async function inUnitOfWorkAt<Result>(
  services: Services,
  actor: Actor,
  storeId: string | undefined,
  body: Body<Result>,
): Promise<Result> {
  const events: ShopEvent[] = [];
  const messages = new Map<string, [topic: string, text: string]>();
  const tasks: (() => unknown)[] = [];

  const transact = (): Promise<Result> =>
    services.db.transaction().execute((db) =>
      guarded(async () => {
        const work: Work = {
          db,
          settings: services.settings,
          actor,
          emit: (event) => void events.push(event),
          publish: (topic, text = '') => void messages.set(`${topic} ${text}`, [topic, text]),
          afterCommit: (task) => void tasks.push(task),
        };
        const outcome = await body(work);
        // The loop also reaches what subscribers emit.
        for (const event of events) for (const subscriber of services.subscribers) await subscriber(work, event);
        return outcome;
      }),
    );
  const result = await (storeId === undefined ? transact() : inStoreTurn(services.db, storeId, transact));

  for (const [topic, text] of messages.values()) services.bus.publish(topic, text);
  for (const task of tasks) {
    try {
      await task();
    } catch (err) {
      services.log.error({ err }, 'task after a commit failed');
    }
  }
  return result;
}
