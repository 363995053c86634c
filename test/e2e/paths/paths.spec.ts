import { expect } from '../fixtures.ts';
import { test } from '../test-shop.ts';
import { findGaps, planPaths, type Stop } from './plan.ts';
import { clearNotices, holdRequests, liveChart, noteActors, stopClock } from './stage.ts';
import checkout from './tours/checkout.ts';
import combo from './tours/combo.ts';
import orderBasics from './tours/order-basics.ts';
import payment from './tours/payment.ts';
import restaurant from './tours/restaurant.ts';
import session from './tours/session.ts';

async function makeMove(tour, diner, { move, before, now, states, position, delay }: Stop) {
  const { page, network } = diner;
  if (delay) await page.clock.runFor(delay);
  await move.act?.(diner, before);
  if (!move.offstage) {
    const expected = { state: position.step.after.value, ports: position.step.running.toSorted() };
    const live = () => liveChart(page, tour.machine.id).catch(({ message }) => message);
    await expect.poll(live, { message: 'the live chart', intervals: [20, 50, 100] }).toEqual(expected);
  }
  if (!move.ends) network.holdAgain();
  for (const state of states) await test.step(`the screen of ${state}`, () => tour.screens[state](diner, now));
  if (!move.offstage) await clearNotices(page);
}

for (const tour of [session, restaurant, orderBasics, checkout, combo, payment]) {
  const paths = planPaths(tour, { everyPair: Boolean(process.env.DEEP) });

  test.describe(tour.machine.id, () => {
    test('every state that a diner can see is reached and has a screen check', () => {
      expect(findGaps(tour, paths)).toEqual([]);
    });

    for (const [index, path] of paths.entries()) {
      test(`path ${index + 1}: ${path[0].name} … ${path.at(-1)!.name}`, async ({
        page,
        context,
        shop,
        browserErrors,
      }) => {
        test.setTimeout(120_000 + path.length * 2000);
        await Promise.all([noteActors(context), stopClock(context, shop)]);
        const diner = { page, context, shop, browserErrors, network: await holdRequests(context, tour.requests) };
        await test.info().attach('moves', { body: path.map(({ name, states }) => `${name} → ${states}`).join('\n') });
        for (const [count, stop] of path.entries())
          await test.step(`${count + 1}. ${stop.name}`, () => makeMove(tour, diner, stop));
      });
    }
  });
}
