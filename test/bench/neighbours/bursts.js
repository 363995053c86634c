// Neighbours who ask for much at once.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { ACCEPT_GZIP, openConnection } from '../server/connection.js';
import { atRate, figure, secondsSince } from '../server/load.js';
import { newAddress, replyTo, times } from './shop.js';

const LOYALTY = '/wp-json/forecourt/v1/loyalty';
const BANK_MS = 500;

const countOf = (replies, wanted) => replies.filter(({ status }) => status === wanted).length;

export async function logins({ open, quick }) {
  const shop = await open();
  const post = (path, body) => shop.visit((connection) => connection.post(LOYALTY + path, body));
  const password = 'a member of the benchmark';
  const members = await times(5, async (number) => {
    const email = `member${number}@example.com`;
    const form = { first_name: 'Test', last_name: 'Member', email, password, confirm_password: password, terms: true };
    await post('/register', form);
    return { username: email, password };
  });

  async function disturb() {
    const start = performance.now();
    const replies = await times(quick ? 20 : 100, (number) =>
      replyTo(post('/login', members[number % members.length])),
    );
    const passed = countOf(replies, 200);
    return {
      result: `${passed} of ${replies.length} signed in, in ${secondsSince(start)} s`,
      target: 'all',
      met: passed === replies.length,
    };
  }
  return { shop, disturb };
}

/** Carts that were filled beforehand are paid for twenty at once, from one address. */
export async function cards({ open, workspace, quick }) {
  const shop = await open();
  const address = newAddress();
  const bursts = await times(quick ? 1 : 3, () =>
    times(20, async () => {
      const connection = await openConnection(shop.port, address);
      workspace.onEnd(connection.close);
      return shop.fillCart(connection, { store: shop.spareStores[0] });
    }),
  );
  const pay = ({ submit }) => replyTo(submit(shop.gateway.newCard(BANK_MS)));

  async function disturb(seconds) {
    const replies = [];
    for (const carts of bursts) {
      const [answers] = await Promise.all([Promise.all(carts.map(pay)), pause((seconds * 1000) / bursts.length)]);
      replies.push(...answers);
    }
    const paid = replies.filter(({ token }) => token).length;
    return { result: `${paid} of ${replies.length} good cards taken`, target: 'all', met: paid === replies.length };
  }
  return { shop, disturb };
}

/** A store's Wi-Fi uses up its allowance, and its tablet shares the address. */
export async function flood({ open }) {
  const shop = await open();
  const [address, store] = [newAddress(), shop.spareStores[0]];
  const cookie = await shop.hireStaff(address);
  const get = (path, headers) => shop.visit((connection) => replyTo(connection.get(path, headers)), address);

  const readMenus = (count) => async (connection) => {
    const replies = [];
    while (replies.length < count) {
      replies.push(await replyTo(connection.get(`/api/v1/restaurants/${store}/menu`, ACCEPT_GZIP)));
    }
    return replies;
  };

  async function disturb(seconds) {
    const visits = await atRate(
      70 / seconds,
      (number) => number < 70,
      () => shop.visit(readMenus(50), address),
    );
    const refused = countOf(visits.flat(), 429);
    assert.ok(refused > 0, 'The allowance was not used up.');
    const tablet = await get(`/api/staff/v1/stores/${store}/board`, cookie);
    const pageType = /content-type: ([^;\r]+)/i.exec((await get(`/store/${store}`, 'accept: text/html\r\n')).head)[1];
    return {
      result: `${refused} of ${figure(visits.flat().length)} refused; the tablet got ${tablet.status}, a page ${pageType}`,
      target: '200, text/html',
      met: tablet.status === 200 && pageType === 'text/html',
    };
  }
  return { shop, disturb };
}

export async function staffGuesses({ open }) {
  const shop = await open();
  const address = newAddress();
  await shop.hireStaff(address);

  async function disturb(seconds) {
    const guess = (number) => replyTo(shop.signIn(newAddress(), `guess number ${number}`));
    const replies = await atRate(60 / seconds, (number) => number < 60, guess);
    const [checked, refused] = [countOf(replies, 401), countOf(replies, 429)];
    assert.ok(checked > 0 && checked + refused === replies.length, 'The guesses did not reach the password check.');
    const tablet = await replyTo(shop.signIn(address));
    return {
      result: `${checked} of ${replies.length} guesses checked; the tablet's sign-in got ${tablet.status}`,
      target: 'a cap, 200',
      met: refused > 0 && tablet.status === 200,
    };
  }
  return { shop, disturb };
}
