import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';

// Counts, sums and millisecond times all fit a JavaScript number, as they do on SQLite.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function postgresDialect(url: string, log: Logger): Dialect {
  const pool = new pg.Pool({ connectionString: url, types, max: 10, connectionTimeoutMillis: 10_000, keepAlive: true });
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  // A connection that drops while lent out fails its query; without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
