import { setImmediate, setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 500;
/** A compiled statement takes memory in step with its text, and a list of values makes a long one. */
const SQL_BYTES_KEPT = 2 ** 19;
/** For the moments at which even a read has to wait, such as recovery after a crash. It blocks the process. */
export const BUSY_TIMEOUT_MS = 15_000;
const LOCK_RETRY_MS = 4;
/** Writers pile up behind a long lock, and reads need their turns while the pile is worked off. */
const WRITERS_A_GROUP = 200;
/** A request reads in one turn of the event loop and writes in the next, so one quiet turn does not mean that all have come. */
const GATHERING_TURNS = { quiet: 2, most: 8 };

/** Lets the next writer in, and settles once the group is on disk or lost. */
export type EndTurn = () => Promise<void>;

interface Writer {
  /** When it stops waiting for another process's lock, by `performance.now()`. */
  deadline: number;
  start(endTurn: EndTurn): void;
  refuse(error: unknown): void;
}

/**
 * Grouped commits on one connection. Writers queue for as long as more keep coming, and then run one after
 * another in one transaction, with one flush to disk. Reads run between groups, so they see only what is on disk.
 * While another process holds the write lock, the writers stay in the queue and reads go on.
 */
export class CommitGroups {
  private readonly statements = new LRUCache<string, Sqlite.Statement>({
    max: STATEMENTS_KEPT,
    maxSize: SQL_BYTES_KEPT,
    sizeCalculation: (_, sql) => sql.length,
  });
  private readonly queue: Writer[] = [];
  private lastError: unknown;
  /** Present until the queue is empty. */
  draining?: Promise<void>;
  /** Present while a group's transaction is open. */
  open?: Promise<void>;

  constructor(
    readonly sqlite: Sqlite.Database,
    private readonly lockTimeoutMs: number,
  ) {}

  prepare(sql: string): Sqlite.Statement {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.sqlite.prepare(sql)));
    return statement;
  }

  takeTurn(): Promise<EndTurn> {
    this.draining ??= this.drain();
    const deadline = performance.now() + this.lockTimeoutMs;
    return new Promise((start, refuse) => this.queue.push({ deadline, start, refuse }));
  }

  /** Runs a writer's statement. On a full disk SQLite rolls back the whole group, and every writer in it is told why. */
  inGroup<Result>(run: () => Result): Result {
    if (!this.sqlite.inTransaction) throw this.lastError;
    try {
      return run();
    } catch (error) {
      throw (this.lastError = error);
    }
  }

  /** On an idle server this takes microseconds. On a busy one it halves the flushes. */
  private async gather(): Promise<void> {
    for (let turns = 0, quiet = 0; turns < GATHERING_TURNS.most && quiet < GATHERING_TURNS.quiet; turns++) {
      const waiting = this.queue.length;
      await setImmediate();
      quiet = this.queue.length > waiting ? 0 : quiet + 1;
    }
  }

  private async drain() {
    do {
      await this.gather();
      if (!this.begin()) {
        await setTimeout(LOCK_RETRY_MS);
        continue;
      }
      const writers = this.queue.splice(0, WRITERS_A_GROUP);
      const committed: Promise<void> = this.write(writers, () => committed);
      await (this.open = committed.catch((error: unknown) => writers.forEach(({ refuse }) => refuse(error))));
      this.open = undefined;
    } while (this.queue.length > 0);
    this.draining = undefined;
  }

  /** Says whether it got the write lock. If not, it refuses the writers who cannot wait for another try. */
  private begin(): boolean {
    // SQLite's own way to wait would stop the whole process.
    this.sqlite.exec('pragma busy_timeout = 0');
    try {
      this.prepare('begin immediate').run();
      return true;
    } catch (error) {
      const isLocked = String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
      const waitedUntil = isLocked ? performance.now() : Infinity;
      while (this.queue[0] && this.queue[0].deadline <= waitedUntil) this.queue.shift()?.refuse(error);
      return false;
    } finally {
      this.sqlite.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  private async write(writers: Writer[], committed: () => Promise<void>) {
    try {
      for (const { start } of writers) {
        await new Promise<void>((next) =>
          start(() => {
            next();
            return committed();
          }),
        );
      }
      this.inGroup(() => this.prepare('commit').run());
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('rollback');
    }
  }
}
