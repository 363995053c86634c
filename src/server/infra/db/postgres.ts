import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { leanConnection } from './postgres-connection.ts';
import { sessionTimeOuts } from './time-outs.ts';
import { refuseInsideTransaction } from './transaction-guard.ts';

// Counts, sums and millisecond times all fit a JavaScript number, as they do on SQLite.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function postgresDialect(url: string, isCommand: boolean, log: Logger): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 10,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    pipeline: true,
  });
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
    const connection = leanConnection(client);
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
