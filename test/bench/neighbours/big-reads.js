// Neighbours whose reads cost much time or memory.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { ACCEPT_GZIP } from '../server/connection.js';
import { postOrder } from '../server/forecourt.js';
import { atRate, figure, median, secondsSince } from '../server/load.js';
import { replyTo, times } from './shop.js';

const AS_A_BROWSER = 'accept: text/html\r\naccept-encoding: gzip, br\r\n';
const BYTES_A_MS_AT_10_MBIT = 1250;
/** What the board itself asks for. */
const HORIZON_MINUTES = 60;

/** Each read comes from an address of its own. */
async function readAtRate(shop, perSecond, count, pathOf, headers) {
  const waits = await atRate(
    perSecond,
    (number) => number < count,
    async (number, dueAt) => {
      await shop.visit((connection) => connection.get(pathOf(number), headers));
      return performance.now() - dueAt;
    },
  );
  return `${count} reads at ${perSecond}/s, median ${figure(median(waits))} ms`;
}

export async function newsletter({ open }) {
  const shop = await open();
  const page = `/store/${shop.spareStores[0]}`;
  // A process's first page loads React.
  await shop.visit((connection) => connection.get(page, AS_A_BROWSER));

  async function disturb(seconds) {
    return { result: await readAtRate(shop, 40, 40 * seconds, (number) => `${page}?mc_eid=${number}`, AS_A_BROWSER) };
  }
  return { shop, disturb };
}

/** Every store's page is asked for in turn, for the second time. */
export async function pages({ open, quick }) {
  const shop = await open({ spareStores: quick ? 50 : 500 });
  const paths = shop.spareStores.map((id) => `/store/${id}`);
  for (const path of paths) await shop.visit((connection) => connection.get(path, AS_A_BROWSER));

  async function disturb() {
    const reads = await readAtRate(shop, 40, paths.length, (number) => paths[number], AS_A_BROWSER);
    return { result: `${reads}; peak memory ${figure(shop.peakMemoryMb())} MB` };
  }
  return { shop, disturb };
}

/** Each second, another five stores mark an item of their own as sold out, and have their menus read. */
export async function soldOut({ open, quick }) {
  const shop = await open({ spareStores: quick ? 10 : 100, items: 10_000 });
  const cookie = await shop.hireStaff();
  const stores = shop.spareStores;

  const markAndRead = (number) =>
    shop.visit(async (connection) => {
      const mark = { kind: 'item', id: `item-${1000 + number}`, sold_out: true };
      await connection.post(`/api/staff/v1/stores/${stores[number]}/sold_out`, mark, cookie);
      await connection.get(`/api/v1/restaurants/${stores[number]}/menu`, ACCEPT_GZIP);
    });

  async function disturb() {
    const before = shop.memoryMb();
    await atRate(5, (number) => number < stores.length, markAndRead);
    return {
      result: `${stores.length} stores marked; memory ${figure(shop.memoryMb())} MB, from ${figure(before)} MB`,
    };
  }
  return { shop, disturb };
}

/** As many lines of 200 picks as the server takes, up to 100. */
export async function bigCart({ open }) {
  const picks = Array.from({ length: 200 }, (_, index) => ({ name: `Topping ${index}` }));
  const toppings = { name: 'Toppings', min: 0, max: 200, options: picks.map((pick) => ({ ...pick, price: 0.01 })) };
  const platter = {
    id: 'platter',
    name: 'Platter',
    category: 'Platters',
    prices: [{ name: 'Regular', price: 1 }],
    option_groups: [toppings],
  };
  const shop = await open({ spareItems: [platter] });
  const { id } = await shop.visit((connection) => postOrder(connection, '', { restaurant_id: shop.spareStores[0] }));

  let lines = 0;
  for (; lines < 100; lines++) {
    const line = { id: platter.id, notes: `For guest ${lines}`, options: { Toppings: picks } };
    const reply = await shop.visit((connection) => replyTo(connection.post(`/api/v1/orders/${id}/items`, line)));
    if (reply.status === 200) continue;
    assert.ok(lines > 0 && reply.status < 500, reply.message);
    break;
  }

  async function disturb(seconds) {
    return { result: `${lines} lines taken; ${await readAtRate(shop, 5, 5 * seconds, () => `/api/v1/orders/${id}`)}` };
  }
  return { shop, disturb };
}

/** Takes a stream's first event no faster than the link would. */
async function loadBoard({ port }, store, cookie) {
  const path = `/api/staff/v1/stores/${store}/events?horizon=${HORIZON_MINUTES}`;
  const headers = { cookie: cookie.slice('cookie: '.length).trim() };
  const [stream] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  let text = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    await pause(chunk.length / BYTES_A_MS_AT_10_MBIT);
    text += chunk;
    const data = text.endsWith('\n\n') && /^event: board\ndata: (.*)$/m.exec(text)?.[1];
    if (!data) continue;
    const { tickets, far_off_ids = [] } = JSON.parse(data);
    return { bytes: data.length, orders: tickets.length + far_off_ids.length };
  }
  throw new Error(`The board's stream ended with status ${stream.statusCode}, after ${text.length} bytes.`);
}

/** A tablet opens a board of scheduled orders again and again, a second apart. */
export async function board({ open, quick }) {
  const shop = await open();
  const [store] = shop.spareStores;
  const cookie = await shop.hireStaff();
  const count = quick ? 200 : 2000;
  const inTwoDays = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  const when = { ordering_for: 'later', order_date: inTwoDays, eta: '12:00 PM' };
  const order = async (connection) => (await shop.fillCart(connection, { store, when })).submit();
  for (let placed = 0; placed < count; placed += 20) await times(20, () => shop.visit(order));

  async function disturb(seconds) {
    const [start, loads] = [performance.now(), []];
    let took;
    while (performance.now() - start < seconds * 1000) {
      const openedAt = performance.now();
      loads.push(await loadBoard(shop, store, cookie));
      took = secondsSince(openedAt);
      await pause(1000);
    }
    const { bytes, orders } = loads.at(-1);
    return {
      result: `${figure(orders)} orders in ${figure(bytes / 1000)} kB and ${took} s`,
      target: 'it loads',
      met: loads.every((load) => load.orders === count),
    };
  }
  return { shop, disturb };
}
