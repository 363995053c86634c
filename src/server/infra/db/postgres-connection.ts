import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { NO_ANSWER } from './prepared.ts';

const STATEMENTS_KEPT = 300;
const LONGEST_KEPT = 1000;
const STALE_PLAN = '0A000';
const IN_TRANSACTION = 'T';

/** An object can fail to be encoded. PostgreSQL would not hear of that, and would commit without the write. */
const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Has PostgreSQL parse and plan each statement once, and sends what needs no answer with the next statement. */
export function leanConnection(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  let named = 0;
  let held: [text: string, values: unknown[]][] = [];

  function send(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const isWorthKeeping = values.length > 0 && text.length <= LONGEST_KEPT && named < STATEMENTS_KEPT;
    if (isWorthKeeping && !names.has(text)) names.set(text, `statement ${named++}`);
    return new Promise((resolve, reject) => {
      // Given its settings as an object, the driver would copy them property by property, for every statement.
      const query = new pg.Query(text, values, (error, result) => (error ? reject(error) : resolve(result)));
      client.query(Object.assign(query, { name: names.get(text) }));
    });
  }

  /** In one packet. After a failure PostgreSQL refuses the rest, a commit too, so the first error is the cause. */
  async function sendAfterHeld(text: string, values: unknown[]): Promise<pg.QueryResult | undefined> {
    const { stream } = client.connection;
    stream.cork();
    const results = [...held.splice(0), [text, values] as const].map(([sql, parameters]) => send(sql, parameters));
    stream.uncork();
    return (await Promise.all(results)).at(-1);
  }

  async function query(text: string, values: unknown[]): Promise<Partial<pg.QueryResult> | undefined> {
    if (text === 'begin') {
      held = [[text, values]];
      return {};
    }
    // Only a read may travel with it: if it failed, a write would be committed by itself.
    if (held[0]?.[0] === 'begin' && !text.startsWith('select ')) {
      held = [];
      await send('begin', []);
    }
    if (text.startsWith(NO_ANSWER) && values.every(isPlain) && client.getTransactionStatus() === IN_TRANSACTION) {
      held.push([text, values]);
      return {};
    }
    if (text === 'rollback') held = [];
    try {
      return await (held.length > 0 ? sendAfterHeld(text, values) : send(text, values));
    } catch (error) {
      const { code } = error as { code?: string };
      // A newer release has added a column, which a prepared `select *` cannot follow.
      if (code === STALE_PLAN) names.clear();
      // The driver closes a statement whose values it cannot encode, and goes on taking it for prepared.
      if (code === undefined) names.delete(text);
      // Its stack ends in the driver's parser, and would not name the caller.
      Error.captureStackTrace(error as Error);
      throw error;
    }
  }

  // Kysely's other overload is for cursors, which are not set up.
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: boolean) => client.release(discard),
  };
}
