import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

const STATEMENTS_KEPT = 500;
const BUSY_TIMEOUT_MS = 15_000;

interface Group {
  committed: Promise<void>;
  lostTo?: unknown;
}

/**
 * One connection with grouped commits. The writes of one turn of the event loop share a transaction and so one
 * flush to disk, each caller's own transaction being a savepoint in it. No caller gets an answer, not even to a
 * read, before the group that it saw is on disk.
 */
class GroupCommitDriver implements Driver, DatabaseConnection {
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly waiting: (() => void)[] = [];
  private held = false;
  private inSavepoint = false;
  private group?: Group;

  constructor(private readonly sqlite: Sqlite.Database) {}

  async init() {}

  async acquireConnection() {
    if (this.held) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.held = true;
    return this;
  }

  async releaseConnection() {
    const committed = this.group?.committed;
    this.handOver();
    await committed;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = this.prepare(sql);
    if (this.inSavepoint && !this.sqlite.inTransaction) throw new Error('The transaction was rolled back.');
    if (!statement.readonly) this.joinGroup();
    try {
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      const { changes, lastInsertRowid } = statement.run(parameters);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    } catch (error) {
      // On a full disk SQLite rolls back the whole group.
      if (this.group && !this.sqlite.inTransaction) {
        this.group.lostTo = error;
        this.group = undefined;
      }
      throw error;
    }
  }

  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    for (const row of this.sqlite.prepare(sql).iterate(parameters)) yield { rows: [row as Row] };
  }

  async beginTransaction() {
    this.joinGroup();
    this.prepare('savepoint caller').run();
    this.inSavepoint = true;
  }

  async commitTransaction() {
    this.inSavepoint = false;
    this.prepare('release caller').run();
  }

  async rollbackTransaction() {
    this.inSavepoint = false;
    if (this.sqlite.inTransaction) this.sqlite.exec('rollback to caller; release caller');
  }

  async destroy() {
    await this.group?.committed.catch(() => undefined);
    this.sqlite.close();
  }

  private handOver() {
    const next = this.waiting.shift();
    if (next) next();
    else this.held = false;
  }

  private prepare(sql: string): Sqlite.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      if (this.statements.size >= STATEMENTS_KEPT) this.statements.clear();
      this.statements.set(sql, (statement = this.sqlite.prepare(sql)));
    }
    return statement;
  }

  private joinGroup() {
    if (this.group) return;
    this.prepare('begin immediate').run();
    const group: Group = {
      committed: new Promise((resolve) => setImmediate(resolve)).then(async () => {
        await this.acquireConnection();
        try {
          if (this.group !== group) throw group.lostTo;
          this.group = undefined;
          this.commit();
        } finally {
          this.handOver();
        }
      }),
    };
    // Callers hear of a failure when they release the connection.
    group.committed.catch(() => undefined);
    this.group = group;
  }

  private commit() {
    try {
      this.prepare('commit').run();
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('rollback');
    }
  }
}

export function sqliteDialect(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  return {
    createDriver: () => new GroupCommitDriver(sqlite),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
