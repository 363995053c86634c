// A chain's past as the release stores it: copies of orders that the release itself took and completed.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { randomLcg } from 'd3-random';

export const DAY_MS = 86_400_000;
export const MODEL_DINER = 'modeldiner';

const DAYS = 180;
const HOUR_MS = 3_600_000;
/** The share of each hour from 11:00 UTC, which is early morning at the stores: breakfast, lunch and dinner. */
const BUSYNESS = [3, 6, 5, 3, 5, 11, 12, 6, 3, 3, 5, 9, 9, 5, 3, 2];
const HOURS = BUSYNESS.flatMap((share, hour) => Array(share).fill(11 + hour));
const ORDERS_A_DINER = 5;

/** A day's orders in the order of their placing. Ids are random, as real ones are, and some stores are busier. */
function planDay(day, count, { orders, stores, models }, random) {
  const pick = (limit) => Math.floor(random() * limit);
  const times = Array.from({ length: count }, () => day * DAY_MS + HOURS[pick(HOURS.length)] * HOUR_MS + pick(HOUR_MS));
  return times.sort().map((at) => ({
    id: randomUUID(),
    store_id: `store-${Math.floor(stores * random() ** 1.4)}`,
    model_id: models[pick(models.length)].id,
    at,
    diner: `past${pick(orders / ORDERS_A_DINER)}`,
    phone: String(6173000000 + pick(orders / ORDERS_A_DINER)),
    short_id: (36 ** 4 + pick(35 * 36 ** 4)).toString(36).toUpperCase(),
    submit_time: new Date(at).toISOString(),
  }));
}

const seconds = (ms) => `cast((${ms}) / 1000 as text)`;
const dashed = (phone) => `substr(${phone}, 1, 3) || '-' || substr(${phone}, 4, 3) || '-' || substr(${phone}, 7)`;
const step = (event, by, minutes) =>
  `'{"event":"order.${event}","by":"${by}","timestamp":' || ${seconds(`plan.at + ${minutes * 60_000}`)} || '}'`;
const STEPS = [
  step('placed', 'diner', 0),
  ...['preparing', 'ready', 'completed'].map((event, n) => step(event, 'counter@example.com', 2 + 7 * n)),
];
const DUE = 'plan.at + model.due_at - model.placed_at';
const PLAIN_ID = "replace(plan.id, '-', '')";

/** The values of a receipt that differ from its model's, in the order of its text. */
const OWN_VALUES = [
  'plan.id',
  seconds(DUE),
  'plan.diner',
  dashed('plan.phone'),
  'plan.diner',
  'plan.short_id',
  'plan.submit_time',
];

/** The texts between those values. Joining them is much faster than searching each copy. */
function piecesOf({ id, receipt }) {
  const { due_timestamp, customer, short_id, submit_time } = JSON.parse(receipt);
  const pieces = receipt.split(
    new RegExp([id, due_timestamp, MODEL_DINER, customer.phone, short_id, submit_time].join('|')),
  );
  assert.equal(pieces.length, OWN_VALUES.length + 1);
  return { model_id: id, ...Object.fromEntries(pieces.map((piece, at) => [`piece${at}`, piece])) };
}

/** Of each table: the column that names the order, and what differs from the model's row. */
const TABLES = {
  orders: [
    'id',
    {
      ...{ id: 'plan.id', store_id: 'plan.store_id', short_id: 'plan.short_id', phone: 'plan.phone' },
      ...{ creation_key: PLAIN_ID, due_at: DUE, placed_at: 'plan.at' },
      hold: 'replace(model.hold, model.store_id, plan.store_id)',
      receipt: ['piece0', ...OWN_VALUES.flatMap((value, at) => [value, `piece${at + 1}`])].join(' || '),
    },
  ],
  tickets: [
    'order_id',
    {
      ...{ order_id: 'plan.id', store_id: 'plan.store_id', start_at: 'plan.at', finished_at: 'plan.at + 960000' },
      history: `'[' || ${STEPS.join(" || ',' || ")} || ']'`,
    },
  ],
  payment_attempts: [
    'order_id',
    {
      ...{ id: PLAIN_ID, order_id: 'plan.id', started_at: 'plan.at' },
      purchase_id: `substr(model.purchase_id, 1, 1) || ${PLAIN_ID}`,
    },
  ],
};

async function copyModels(db, table, [link, changes]) {
  const columns = Object.keys((await db.query(`select * from ${table} limit 1`))[0]);
  await db.query(`create temp table model as select * from ${table} join pieces on pieces.model_id = ${link}`);
  await db.query(`create index model_by_order on model (${link})`);
  await db.query(`delete from ${table}`);
  await db.withoutIndexes(table, () =>
    db.query(`insert into ${table} (${columns}) select ${columns.map((name) => changes[name] ?? `model.${name}`)}
      from plan cross join model where model.${link} = plan.model_id`),
  );
  await db.query('drop table model');
}

/** Replaces the models by their copies. Answers each day's orders, sales and first order, the oldest day first. */
export async function addPast(db, size) {
  const random = randomLcg(0.5);
  const lastDay = Math.floor(Date.now() / DAY_MS) - 3;
  const grossOf = new Map(size.models.map(({ id, grossCents }) => [id, grossCents]));
  const days = [];
  await db.query(`create temp table plan
    (id text, store_id text, model_id text, at bigint, diner text, phone text, short_id text, submit_time text)`);
  for (let passed = 0; passed < DAYS; passed++) {
    const day = lastDay - DAYS + 1 + passed;
    const count = Math.floor((size.orders * (passed + 1)) / DAYS) - Math.floor((size.orders * passed) / DAYS);
    const plan = planDay(day, count, size, random);
    await db.insert('plan', plan);
    const grossCents = plan.reduce((cents, { model_id }) => cents + grossOf.get(model_id), 0);
    days.push({ day, orders: count, grossCents, first: plan[0] });
  }
  const pieces = (await db.query('select id, receipt from orders')).map(piecesOf);
  await db.query(`create temp table pieces (${Object.keys(pieces[0]).map((name) => `${name} text`)})`);
  await db.insert('pieces', pieces);
  for (const [table, copying] of Object.entries(TABLES)) await copyModels(db, table, copying);
  await db.settle();
  return days;
}
