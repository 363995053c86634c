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
import { BUSY_TIMEOUT_MS, CommitGroups, type EndTurn } from './sqlite-groups.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

/** How long a write waits for another process's lock. */
const LOCK_TIMEOUT_MS = { server: 30_000, command: 600_000 };
// A longer log lets a checkpoint write a busy page once for many orders.
const CHECKPOINT_PAGES = 4000;
// For a server, the system's file cache holds the rest. An import would write its indexes out again and again.
const CACHE_KILOBYTES = { server: 4000, command: 64_000 };

function execute<Row>(statement: Sqlite.Statement, parameters: readonly unknown[]): QueryResult<Row> {
  if (statement.reader) return { rows: statement.all(parameters) as Row[] };
  const { changes, lastInsertRowid } = statement.run(parameters);
  return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
}

/** One statement or one transaction. If it writes, it takes a turn in a group and is answered after the commit. */
class Caller implements DatabaseConnection {
  endTurn?: EndTurn;

  constructor(private readonly groups: CommitGroups) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { groups } = this;
    if (!this.endTurn) {
      while (groups.open) await groups.open;
      const statement = groups.prepare(sql);
      if (statement.readonly) return execute(statement, parameters);
      this.endTurn = await groups.takeTurn();
    }
    return groups.inGroup(() => execute(groups.prepare(sql), parameters));
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }
}

/** A caller's transaction is a savepoint in its group's. */
function groupingDriver(sqlite: Sqlite.Database, lockTimeoutMs: number): Driver {
  const groups = new CommitGroups(sqlite, lockTimeoutMs);
  const run = (sql: string) => void groups.inGroup(() => groups.prepare(sql).run());
  return {
    async init() {},
    async acquireConnection() {
      refuseInsideTransaction();
      return new Caller(groups);
    },
    releaseConnection: async (caller: Caller) => caller.endTurn?.(),
    async beginTransaction(caller: Caller) {
      caller.endTurn ??= await groups.takeTurn();
      run('savepoint caller');
    },
    commitTransaction: async () => run('release caller'),
    async rollbackTransaction() {
      if (sqlite.inTransaction) sqlite.exec('rollback to caller; release caller');
    },
    async destroy() {
      await groups.draining;
      sqlite.close();
    },
  };
}

export function sqliteDialect(file: string, isCommand: boolean): Dialect {
  const role = isCommand ? 'command' : 'server';
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  sqlite.pragma(`cache_size = -${CACHE_KILOBYTES[role]}`);
  // A savepoint's undo log outgrows SQLite's 64 kB within one order, and would spill into a new file each time.
  if (!isCommand) sqlite.pragma('temp_store = MEMORY');
  return {
    createDriver: () => groupingDriver(sqlite, LOCK_TIMEOUT_MS[role]),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
