import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { createLocalBus, MESSAGES_MISSED, type Bus } from './bus.ts';
import type { Db } from './db/database.ts';

const RECONNECT_PAUSE_MS = 500;
/** After each statement, so that a busy process sends many notices in one. */
const SEND_PAUSE_MS = 20;
/** PostgreSQL refuses a longer notice, and with it all that are sent in the same statement. */
const LONGEST_NOTICE_BYTES = 7999;
const HEARTBEAT_MS = 1000;
const SILENT_BEATS = 5;
const ALIVE = 'process.alive';
const LEAVING = 'process.leaving';
const ECHO = 'process.echo';
const ECHOES_WANTED = 5;
const ECHO_TIMEOUT_MS = 5000;

/**
 * Delivers at once in this process, and to the others by LISTEN/NOTIFY. A process can die between a commit and its
 * notice, so one that falls silent without a farewell counts as news missed. Notifying inside each transaction would
 * close that gap too, but has PostgreSQL flush those commits one at a time.
 */
export async function openPostgresBus(url: string, log: Logger): Promise<Bus> {
  const local = createLocalBus(log);
  const self = randomUUID();
  const beatsSinceHeard = new Map<string, number>();
  let link: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;
  let unsent: string[] = [];
  let sending: Promise<void> | undefined;

  function hear({ payload = '[]' }: pg.Notification) {
    const [sender, topic, text] = JSON.parse(payload) as [string, string, string];
    if (sender === self) return;
    if (topic === ECHO) return local.publish(topic, text);
    if (topic === LEAVING) return void beatsSinceHeard.delete(sender);
    // A newcomer has to know of this process before it can miss it.
    if (!beatsSinceHeard.has(sender) && !closed) send(ALIVE);
    beatsSinceHeard.set(sender, 0);
    local.publish(topic, text);
  }

  async function listen() {
    link = new pg.Client({ connectionString: url, keepAlive: true });
    link.on('error', (err) => log.warn({ err }, 'lost the link to other processes'));
    link.once('end', () => {
      if (!closed) retry = setTimeout(relisten, RECONNECT_PAUSE_MS);
    });
    link.on('notification', hear);
    await link.connect();
    await link.query('listen forecourt');
    send(ALIVE);
  }

  function relisten() {
    listen().then(
      () => local.publish(MESSAGES_MISSED),
      () => link.end(),
    );
  }

  /** What cannot be sent waits for the next try. The link's own listener logs why. */
  async function sendAll() {
    while (unsent.length > 0) {
      const payloads = unsent.splice(0);
      try {
        await link.query("select pg_notify('forecourt', payload) from unnest($1::text[]) as payload", [payloads]);
      } catch {
        unsent = [...new Set([...payloads, ...unsent])];
        break;
      }
      await pause(SEND_PAUSE_MS);
    }
    sending = undefined;
  }

  function send(topic: string, text = '') {
    const notice = JSON.stringify([self, topic, text]);
    const fits = Buffer.byteLength(notice) <= LONGEST_NOTICE_BYTES;
    unsent.push(fits ? notice : JSON.stringify([self, MESSAGES_MISSED, '']));
    sending ??= sendAll();
  }

  function beat() {
    send(ALIVE);
    for (const [sender, beats] of beatsSinceHeard) {
      beatsSinceHeard.set(sender, beats + 1);
      if (beats < SILENT_BEATS) continue;
      beatsSinceHeard.delete(sender);
      log.warn('another process has fallen silent');
      local.publish(MESSAGES_MISSED);
    }
  }

  await listen();
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return {
    subscribe: local.subscribe,
    tellOthers: send,
    publish(topic, text = '') {
      local.publish(topic, text);
      send(topic, text);
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      clearInterval(heartbeat);
      send(LEAVING);
      await sending;
      await link.end();
      await local.close();
    },
  };
}

/** The notice goes by another connection than the listener's, since any pooler passes on a connection's own. */
async function hearsEcho(bus: Bus, db: Db): Promise<boolean> {
  const call = randomUUID();
  let answer: (isHeard: boolean) => void;
  const heard = new Promise<boolean>((resolve) => (answer = resolve));
  const unsubscribe = bus.subscribe(ECHO, (text) => text === call && answer(true));
  await sql`select pg_notify('forecourt', ${JSON.stringify([call, ECHO, call])})`.execute(db);
  const timer = setTimeout(() => answer(false), ECHO_TIMEOUT_MS);
  return heard.finally(() => {
    clearTimeout(timer);
    unsubscribe();
  });
}

/** Through a pooler in transaction mode `LISTEN` succeeds, and then hears only what arrives during a statement. */
export async function requireEcho(bus: Bus, db: Db): Promise<void> {
  for (let echoes = 0; echoes < ECHOES_WANTED; echoes++) {
    if (await hearsEcho(bus, db)) continue;
    throw new Error(
      'LISTEN hears nothing through DATABASE_URL, so boards and trackers would miss their news. ' +
        'Connect to PostgreSQL directly, or through a pooler in session mode.',
    );
  }
}
