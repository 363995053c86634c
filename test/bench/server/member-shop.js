// The demo's menu and loyalty programme under 50 live offers, with members who pay by card.
import assert from 'node:assert/strict';
import { runnerImport } from 'vite';
import { replyTo } from '../neighbours/shop.js';
import { startGateway } from '../neighbours/stand-ins.js';
import { DINER } from './chain.js';
import { openConnection } from './connection.js';
import { postOrder, startForecourt } from './forecourt.js';
import { CLIENTS } from './load.js';

const PASSWORD = 'the counter tablet 41';
const CREW = 'crew@example.com';

/** A line comes from each. Meal deals join them. */
const COURSES = [
  { quantity: 1, categories: ['Sandwiches', 'Burgers and Grill', 'Fried Chicken', 'Breakfast', 'Pizza'] },
  { quantity: 1, categories: ['Sides', 'Snacks and Sweets', 'Bakery'] },
  { quantity: 2, categories: ['Drinks', 'Coffee and Tea'] },
];

const load = async (path) => (await runnerImport(path, { configFile: false })).module;

async function join(connection, number) {
  const post = async (path, body) =>
    JSON.parse((await connection.post(`/wp-json/forecourt/v1/loyalty/${path}`, body)).body);
  const [email, { firstName, lastName }] = [`member${number}@example.com`, DINER];
  const login = { email, password: PASSWORD, confirm_password: PASSWORD };
  await post('register', { first_name: firstName, last_name: lastName, terms: true, ...login });
  const { access_token } = await post('login', { username: email, password: PASSWORD });
  return {
    bearer: `authorization: Bearer ${access_token}\r\n`,
    personalInfo: { fullName: `${firstName} ${lastName}`, phone: String(6174000000 + number), email },
  };
}

/** For each course, the lines that the server takes with no choice made. */
async function readyLines(connection, menu, store) {
  const courses = [];
  for (const { quantity, categories } of COURSES) {
    const { id: cart } = await postOrder(connection, '', { restaurant_id: store });
    const lines = [];
    for (const { id } of menu.filter(({ category }) => categories.includes(category))) {
      const { status } = await replyTo(connection.post(`/api/v1/orders/${cart}/items`, { id, quantity }));
      if (status === 200) lines.push({ id, quantity });
    }
    assert.ok(lines.length >= 10, `Only ${lines.length} items of ${categories} can be ordered as they come.`);
    courses.push(lines);
  }
  return courses;
}

/** The gateway's stand-in runs in this process, so its work is no part of the server's CPU. */
export async function startMemberShop(workspace, options) {
  const { DEMO_MENU } = await load('./src/server/entry/demo/menu.ts');
  const { DEMO_PROGRAMME } = await load('./src/server/entry/demo/loyalty.ts');
  const { FIFTY_OFFERS } = await load('./test/bench/offers/fifty-offers.ts');
  const menu = DEMO_MENU.map((item) => ({ ...item, hours: undefined, requires_filter: undefined, stock: undefined }));
  const gateway = await startGateway(workspace);
  const env = { ...gateway.env, ...options.env };
  const shop = await startForecourt(workspace, { name: 'Members', ...options, items: 0, spareItems: menu, env });
  await shop.command(shop.importOf('offers', FIFTY_OFFERS));
  await shop.command(shop.importOf('loyalty', { ...DEMO_PROGRAMME, name: 'Bench Rewards' }));

  const setUp = await openConnection(shop.port);
  const members = [];
  while (members.length < CLIENTS) members.push(await join(setUp, members.length));
  const courses = await readyLines(setUp, menu, shop.storeOf(0));
  setUp.close();
  const unfinished = [];
  const tally = { orders: 0, withDeals: 0 };
  let turns = 0;

  /** The plain order's seven requests, and the two that a member's card adds: the card frames' session, and a grant. */
  async function placeOrder(connection) {
    const turn = turns++;
    const [store, { bearer, personalInfo }] = [shop.storeOf(turn), members[turn % members.length]];
    const post = (path, body) => postOrder(connection, path, body, bearer);
    const { id } = await post('', { restaurant_id: store });
    // The mixes vary, so that the server has to search for deals and cannot just remember them.
    let mix = turn;
    for (const lines of courses) {
      await post(`/${id}/items`, lines[mix % lines.length]);
      mix = Math.floor(mix / lines.length) + turn;
    }
    const order = await post(`/${id}`, { type: 'takeout', ordering_for: 'now' });
    assert.ok(order.items.length === COURSES.length && order.loyalty.state === 'expected');
    assert.equal((await post(`/${id}/validate`, {})).valid, true);
    await post(`/${id}/payment_session`, {});
    const granted = await connection.post('/wp-json/forecourt/v1/loyalty/request_grant', {}, bearer);
    const { grant } = JSON.parse(granted.body);
    const payment = { paymentType: 'cc', token: gateway.newCard(), expected_total: order.total_amount };
    const placed = await post(`/${id}/submit`, { type: 'PaymentInformation', personalInfo, grant, ...payment });
    assert.ok(placed.id === id && placed.token);
    unfinished.push({ id, store });
    tally.orders++;
    tally.withDeals += Number(order.active_offers.length > 0);
  }

  /** Signs a tablet in at every store. Answers the task of taking an order from received to completed. */
  async function openKitchen() {
    const stores = Array.from({ length: options.stores }, (_, turn) => ['--store', shop.storeOf(turn)]);
    await shop.command(['staff', 'add', CREW, '--role', 'crew', ...stores.flat()], PASSWORD);
    const tablet = await openConnection(shop.port);
    const { head } = await tablet.post('/api/staff/v1/session', { email: CREW, password: PASSWORD });
    tablet.close();
    const cookie = `cookie: ${/set-cookie: ([^;]+)/i.exec(head)[1]}\r\n`;
    return async (connection) => {
      const { id, store } = unfinished.pop();
      let reply;
      for (const step of ['start', 'ready', 'complete'])
        reply = await connection.post(`/api/staff/v1/stores/${store}/orders/${id}/steps`, { step }, cookie);
      const { status_code, loyalty } = JSON.parse(reply.body).order;
      assert.ok(status_code === 'completed' && loyalty.state === 'earned');
    };
  }

  return { ...shop, placeOrder, openKitchen, tally };
}
