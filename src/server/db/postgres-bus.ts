import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { BUS_RECONNECTED, createLocalBus, type Bus } from './bus.ts';
import type { Db } from './database.ts';

const RECONNECT_PAUSE_MS = 500;

/** Delivers at once in this process, and to the others by LISTEN/NOTIFY. */
export async function openPostgresBus(url: string, db: Db, log: Logger): Promise<Bus> {
  const local = createLocalBus(log);
  const self = randomUUID();
  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;
  let unsent: string[] = [];
  let sending: Promise<void> | undefined;

  async function listen() {
    const client = (listener = new pg.Client({ connectionString: url, keepAlive: true }));
    client.on('error', (err) => log.warn({ err }, 'lost the link to other processes'));
    client.once('end', () => {
      if (!closed) retry = setTimeout(relisten, RECONNECT_PAUSE_MS);
    });
    client.on('notification', ({ payload = '[]' }) => {
      const [sender, topic, text] = JSON.parse(payload) as [string, string, string];
      if (sender !== self) local.publish(topic, text);
    });
    await client.connect();
    await client.query('listen forecourt');
  }

  function relisten() {
    listen().then(
      () => local.publish(BUS_RECONNECTED),
      () => listener?.end(),
    );
  }

  async function sendAll() {
    while (unsent.length > 0) {
      const payloads = unsent;
      unsent = [];
      await sql`select pg_notify('forecourt', payload) from unnest(${payloads}::text[]) as payload`
        .execute(db)
        .catch((err: unknown) => log.warn({ err }, 'could not notify other processes'));
    }
    sending = undefined;
  }

  await listen();
  return {
    subscribe: local.subscribe,
    publish(topic, text = '') {
      local.publish(topic, text);
      unsent.push(JSON.stringify([self, topic, text]));
      sending ??= sendAll();
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await sending;
      await listener?.end();
      await local.close();
    },
  };
}
