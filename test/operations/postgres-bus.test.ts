import pino from 'pino';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { MESSAGES_MISSED } from '../../src/server/infra/bus.ts';
import { openPostgresBus } from '../../src/server/infra/postgres-bus.ts';
import { startPostgres } from '../support/postgres.js';

const postgres = await startPostgres();
afterAll(() => postgres.stop());
const openBus = () => openPostgresBus(postgres.url, pino({ enabled: false }));

test('notices arrive in order, past one that is too long, and also when their sender closes at once', async () => {
  const [sender, listener] = [await openBus(), await openBus()];
  onTestFinished(() => listener.close());
  const heard = [];
  listener.subscribe(MESSAGES_MISSED, () => heard.push('missed'));
  listener.subscribe('news', (text) => heard.push(text));
  const ended = new Promise((resolve) => listener.subscribe('end', resolve));

  for (const text of ['first', 'é'.repeat(4000), 'last']) sender.publish('news', text);
  sender.publish('end');
  await sender.close();
  await ended;
  expect(heard).toEqual(['first', 'missed', 'last']);
});
