import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { broadcast, countFollowers, eventText, follow } from '../../../src/server/entry/http/streams.ts';
import { openShop } from '../../support/shop.ts';

const LONG_MESSAGE = eventText('x'.repeat(20_000_000));
const shop = await openShop({
  prepare: (app) =>
    app.get('/long', (_, reply) => follow(shop.services, 'long', reply, { opening: async () => LONG_MESSAGE })),
});

/** Resolves once the messages are written, since a channel reads its next one only then. */
function tell(...messages) {
  for (const message of messages) broadcast(shop.services, 'long', async () => message);
  return new Promise<void>((resolve) => broadcast(shop.services, 'long', async () => (resolve(), '')));
}

test('a reader that is still on one long message keeps its stream, and one that falls further behind loses it', async () => {
  const [unread] = await once(get(`${shop.url}/long`), 'response');
  await tell(eventText('news'));
  await shop.get('/robots.txt');
  expect(countFollowers(shop.services, 'long')).toBe(1);

  await tell(LONG_MESSAGE, LONG_MESSAGE);
  await expect(text(unread)).rejects.toThrow('aborted');
});
