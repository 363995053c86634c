import { setImmediate } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';

const STATEMENTS_KEPT = 500;

/** Lets the next writer in, and settles once the group is on disk or lost. */
export type EndTurn = () => Promise<void>;

interface Writer {
  start(endTurn: EndTurn): void;
  refuse(error: unknown): void;
}

/**
 * Grouped commits on one connection. Writers queue until the end of the event loop's turn, and then run one after
 * another in one transaction, with one flush to disk. Reads run between groups, so they see only what is on disk.
 */
export class CommitGroups {
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly queue: Writer[] = [];
  private lastError: unknown;
  /** Present until the queue is empty. */
  draining?: Promise<void>;
  /** Present while a group's transaction is open. */
  open?: Promise<void>;

  constructor(readonly sqlite: Sqlite.Database) {}

  prepare(sql: string): Sqlite.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      if (this.statements.size >= STATEMENTS_KEPT) this.statements.clear();
      this.statements.set(sql, (statement = this.sqlite.prepare(sql)));
    }
    return statement;
  }

  takeTurn(): Promise<EndTurn> {
    this.draining ??= this.drain();
    return new Promise((start, refuse) => this.queue.push({ start, refuse }));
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

  private async drain() {
    do {
      await setImmediate();
      const writers = this.queue.splice(0);
      const committed: Promise<void> = this.write(writers, () => committed);
      await (this.open = committed.catch((error: unknown) => writers.forEach(({ refuse }) => refuse(error))));
      this.open = undefined;
    } while (this.queue.length > 0);
    this.draining = undefined;
  }

  private async write(writers: Writer[], committed: () => Promise<void>) {
    this.prepare('begin immediate').run();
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
