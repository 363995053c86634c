import { beforeEach, expect, test, vi } from 'vitest';
import { callerOf } from '../../../src/server/modules/payments/decline-limits.ts';
import { CARDS, payByCard } from '../../support/cards.ts';
import { fillCart, submitCart } from '../../support/carts.ts';
import { openTill } from './till.ts';

const shop = await openTill({ env: { RATE_LIMITS: 'on' } });
beforeEach(() => shop.settleAfter(3601));

async function carts(count) {
  const filled: any[] = [];
  while (filled.length < count) filled.push(await fillCart(shop));
  return filled;
}

test('a cart gets five declines an hour, and can still be paid in person', async () => {
  const [cart, other] = await carts(2);
  for (let count = 0; count < 5; count++) expect((await payByCard(shop, cart, CARDS.declined)).status).toBe(402);
  const { status, body, headers } = await payByCard(shop, cart);
  expect([status, headers.get('retry-after')]).toEqual([429, '3600']);
  expect(body.display_message).toContain('Too many cards');
  expect(shop.books()).toHaveLength(5);
  expect((await submitCart(shop, cart)).status).toBe(200);
  expect((await payByCard(shop, other)).status).toBe(200);
});

test('an address gets fifteen declines an hour, also in one burst over many carts', async () => {
  const burst = await carts(22);
  const replies = await Promise.all(burst.map((cart) => payByCard(shop, cart, CARDS.declined)));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(7);
  expect(shop.books()).toHaveLength(15);
  await shop.settleAfter(3601);
  expect((await payByCard(shop, await fillCart(shop))).status).toBe(200);
});

test('approved cards do not count, so an office behind one address can order lunch', async () => {
  for (const cart of await carts(17)) expect((await payByCard(shop, cart)).status).toBe(200);
});

/** Submits every cart at once, and keeps the gateway from answering until it has fifteen purchases. */
async function burstOf(waiting, cardOf) {
  const held: (() => void)[] = [];
  shop.sandbox!.intercept(({ name, stage }) =>
    name === 'purchase' && stage === 'before' ? new Promise((go) => held.push(() => go(undefined))) : undefined,
  );
  const replies = Promise.all(waiting.map((cart, index) => payByCard(shop, cart, cardOf(index))));
  await vi.waitFor(() => expect(held).toHaveLength(15), { timeout: 15_000 });
  shop.sandbox!.intercept();
  for (const release of held) release();
  return (await replies).map(({ status }) => status).sort();
}

test('twenty good cards at once wait their turn, and all are charged', async () => {
  expect(await burstOf(await carts(20), () => CARDS.approved)).toEqual(Array(20).fill(200));
  expect(shop.books()).toHaveLength(20);
});

test('good cards in a burst buy no further declines', async () => {
  const statuses = await burstOf(await carts(25), (index) => (index < 5 ? CARDS.approved : CARDS.declined));
  expect(statuses.filter((status) => status === 402)).toHaveLength(15);
  expect(new Set(statuses)).toEqual(new Set([200, 402, 429]));
});

test('an IPv6 network is one caller, and an IPv4 address is one however it is spelled', () => {
  expect(callerOf('2001:db8::1')).toBe(callerOf('2001:0db8:0:0:ffff::2'));
  expect(callerOf('2001:db8::1')).not.toBe(callerOf('2001:db8:0:1::1'));
  expect(callerOf('::ffff:192.0.2.1')).toBe(callerOf('192.0.2.1'));
  expect(callerOf('192.0.2.1')).not.toBe(callerOf('192.0.2.2'));
});
