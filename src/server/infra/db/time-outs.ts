import { sql, type Kysely } from 'kysely';
import { isPostgres } from './dialect.ts';

/** PostgreSQL's settings by name. Zero is no limit. */
type TimeOuts = Record<'idle_in_transaction_session_timeout' | 'lock_timeout' | 'statement_timeout', string>;

/** A stopped process loses its locks well before those who wait for them give up. */
const SERVING: TimeOuts = { idle_in_transaction_session_timeout: '5s', lock_timeout: '15s', statement_timeout: '30s' };

/** Migrations, imports and exports take as long as they take, but must not keep locks once they have stopped. */
const LONG_WORK: TimeOuts = { idle_in_transaction_session_timeout: '60s', lock_timeout: '0', statement_timeout: '0' };

function statementsFor(timeOuts: TimeOuts, scope: 'session' | 'local'): string {
  return Object.entries(timeOuts)
    .map(([name, value]) => `set ${scope} ${name} = '${value}'`)
    .join('; ');
}

/** What a new PostgreSQL connection runs first. A pooler would refuse the same as start-up parameters. */
export function sessionTimeOuts(isCommand: boolean): string {
  return statementsFor(isCommand ? LONG_WORK : SERVING, 'session');
}

/** Gives one of a server's transactions the time that a command has. */
export async function allowLongWork<Tables>(trx: Kysely<Tables>): Promise<void> {
  if (isPostgres(trx)) await sql.raw(statementsFor(LONG_WORK, 'local')).execute(trx);
}
