import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { sessionTimeOuts } from './time-outs.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

// Counts, sums and millisecond times all fit a JavaScript number, as they do on SQLite.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const STATEMENTS_KEPT = 300;
const LONGEST_KEPT = 1000;
const STALE_PLAN = '0A000';

/** A connection that has PostgreSQL parse and plan each statement once. */
function preparing(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  let named = 0;

  async function query(text: string, values: unknown[]) {
    const isWorthKeeping = values.length > 0 && text.length <= LONGEST_KEPT && named < STATEMENTS_KEPT;
    if (isWorthKeeping && !names.has(text)) names.set(text, `statement ${named++}`);
    try {
      return await client.query({ name: names.get(text), text }, values);
    } catch (error) {
      // A newer release has added a column, which a prepared `select *` cannot follow.
      if ((error as { code?: string }).code === STALE_PLAN) names.clear();
      throw error;
    }
  }
  // Kysely's other overload is for cursors, which are not set up.
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: boolean) => client.release(discard),
  };
}

export function postgresDialect(url: string, isCommand: boolean, log: Logger): Dialect {
  const pool = new pg.Pool({ connectionString: url, types, max: 10, connectionTimeoutMillis: 10_000, keepAlive: true });
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  // A connection that drops while lent out fails its query; without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));

  const connections = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  async function setUp(client: pg.PoolClient): Promise<PostgresPoolClient> {
    try {
      await client.query(sessionTimeOuts(isCommand));
    } catch (error) {
      client.release(true);
      throw error;
    }
    const connection = preparing(client);
    connections.set(client, connection);
    return connection;
  }

  async function connect() {
    refuseInsideTransaction();
    const client = await pool.connect();
    return connections.get(client) ?? setUp(client);
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
