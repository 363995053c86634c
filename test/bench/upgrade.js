// The steps of docs/upgrading.md, from the released commit to today's build, while orders keep arriving.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { installRelease, RELEASE } from './release.js';
import { figure, percentile } from './server/load.js';
import { withWorkspace } from './server/server-process.js';
import { withDatabase } from './upgrade/database.js';
import { ORDERS_A_SECOND, withDiners } from './upgrade/diners.js';
import { DAY_MS } from './upgrade/past.js';
import { openShop, runInThePast } from './upgrade/shop.js';

const TODAY = resolve('bin/forecourt.js');
const ORDERS_A_STORE = 4000;
const CALM_MS = 3000;
/** How long the backfills are watched, unless it is to the end. */
const WATCH_MS = 30_000;

const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);
const whole = (number) => number.toLocaleString('en-US');
const duration = (ms) => (ms < 120_000 ? `${figure(ms / 1000)} s` : `${figure(ms / 60_000)} min`);
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

/** Both go from the newest order back, so each has come as far as some time, or is done. */
async function readProgress(shop) {
  return withDatabase(shop.place, async ({ query }) => {
    const [books] = await query('select max(at) as at from book_backlog');
    const [search] = await query("select at, is_done from search_progress where subject = 'orders'");
    return { reports: Number(books.at), search: search?.is_done ? 0 : Number(search?.at ?? Date.now()) };
  });
}

/** Until both are done or, once the time is up, have passed a whole day. */
async function watchBackfills(shop, start, { forMs, days }) {
  const ends = {};
  for (;;) {
    const progress = await readProgress(shop);
    const ms = performance.now() - start;
    for (const [name, reached] of Object.entries(progress)) if (ends[name]?.reached !== 0) ends[name] = { reached, ms };
    const goal = ms > forMs ? days.at(-1).first.at : 1;
    if (Object.values(progress).every((reached) => reached < goal)) return ends;
    await pause(1000);
  }
}

async function upgrade(shop, release, watch) {
  const old = await shop.serve(release, 'release');
  return withDiners(shop, async () => {
    await pause(CALM_MS);
    const backupAt = performance.now();
    assert.match((await shop.command(TODAY, ['check'])).stdout, /from an earlier release/);
    await shop.command(TODAY, ['backup', '--into', join(shop.folder, 'backups')]);
    const backedUpAt = performance.now();
    // The mistake of using the new release while the old one runs.
    await assert.rejects(shop.command(TODAY, ['staff', 'list']), /Stop every process of the earlier release/);

    const stopAt = performance.now();
    await old.stop();
    const server = await shop.serve(TODAY, 'today');
    const [upAt, peakMb] = [performance.now(), server.peakMemoryMb()];
    const backfills = await watchBackfills(shop, upAt, watch);
    await pause(CALM_MS);
    return { backupAt, backedUpAt, stopAt, upAt, peakMb, backfills };
  });
}

function slowestMigrations({ folder }) {
  const lines = readFileSync(join(folder, 'today.log'), 'utf8').split('\n');
  const migrations = lines.filter((line) => line.includes('"migration"')).map((line) => JSON.parse(line));
  const slowest = migrations.sort((a, b) => b.ms - a.ms).slice(0, 5);
  return slowest.map(({ migration, ms }) => `${migration}: ${ms} ms`).join(', ');
}

function waitRows({ orders, backupAt, backedUpAt, stopAt, upAt, peakMb }) {
  const waits = (from, to) =>
    orders.filter(({ arrivedAt }) => arrivedAt >= from && arrivedAt < to).map((o) => o.placedAt - o.arrivedAt);
  const p95 = (from, to) => `${figure(percentile(waits(from, to), 0.95))} ms`;
  const held = orders.filter(({ arrivedAt, placedAt }) => arrivedAt < upAt && placedAt > stopAt);
  const longest = Math.max(...waits(0, Infinity));
  return [
    {
      measure: 'No server answers for',
      result: `${duration(upAt - stopAt)}; the new one takes up to ${figure(peakMb)} MB`,
    },
    { measure: 'Longest that an order is held up', result: `${duration(longest)}; ${held.length} orders waited` },
    { measure: 'The check and the backup before it, while serving', result: duration(backedUpAt - backupAt) },
    {
      measure: "p95 of a whole order's five calls",
      result: `${p95(0, backupAt)} before, ${p95(backupAt, backedUpAt)} in the backup, ${p95(upAt, Infinity)} in the backfills`,
    },
  ];
}

async function backfillRow(shop, name, { reached, ms }, past) {
  const measure = `Until ${name} ${name === 'search' ? 'has' : 'have'} every old order`;
  if (reached === 0) return { measure, result: duration(ms) };
  const count = `select count(*) as count from orders where placed_at <= ${reached}`;
  const done = past - Number((await withDatabase(shop.place, ({ query }) => query(count)))[0].count);
  return { measure, result: `${duration((ms * past) / done)}, projected from ${whole(done)} in ${duration(ms)}` };
}

async function isFound(office, { id, email }) {
  return (await office('/care/search', { text: email })).orders.some((order) => order.id === id);
}

async function keptRow(shop, office, orders, past) {
  let kept = 0;
  for (const order of orders) {
    const { status_code } = await shop.call(`/api/v1/orders/${order.id}?token=${order.token}`);
    if (status_code === 'received' && (await isFound(office, order))) kept++;
  }
  const count = 'select count(*) as count from orders where placed_at is not null';
  const stored = Number((await withDatabase(shop.place, ({ query }) => query(count)))[0].count);
  return {
    measure: 'Acknowledged orders that open, and that search finds',
    result: `${whole(kept)} of ${whole(orders.length)}; ${whole(stored)} stored in all`,
    target: `all; ${whole(past + orders.length)}`,
    met: kept === orders.length && stored === past + orders.length,
  };
}

/** Each old day that a backfill has passed is compared with what was loaded, and the days since with what was ordered. */
async function agreementRow(office, days, { orders, backfills }) {
  const passedBy = ({ reached }) => days.filter(({ first }) => first.at > reached);
  const since = { day: days.at(-1).day + 1, more: 5, orders: orders.length, grossCents: sum(orders, 'grossCents') };
  const [entered, indexed] = [passedBy(backfills.reports), passedBy(backfills.search)];
  let wrong = 0;
  for (const { day, more = 0, ...expected } of [...entered, since]) {
    const { totals } = await office(`/reports/sales?from=${dateOf(day)}&to=${dateOf(day + more)}`);
    if (totals.orders !== expected.orders || Math.round(totals.gross * 100) !== expected.grossCents) wrong++;
  }
  for (const { first } of indexed)
    if (!(await isFound(office, { id: first.id, email: `${first.diner}@example.com` }))) wrong++;
  return {
    measure: 'Days whose orders or sales differ in the report, or whose first order search lacks',
    result: `${wrong}, of today and ${entered.length} old days in reports and ${indexed.length} in search`,
    target: '0',
    met: wrong === 0 && entered.length > 0 && indexed.length > 0,
  };
}

export function upgradeRows({ quick, onPostgres, toTheEnd, orders: past = quick ? 20_000 : 1_000_000 }) {
  const release = installRelease();
  return withWorkspace(async (workspace) => {
    const shop = await openShop(workspace, { stores: Math.ceil(past / ORDERS_A_STORE), onPostgres });
    const start = performance.now();
    const days = await runInThePast(shop, release, past);
    console.error(`The past took ${duration(performance.now() - start)} to load.`);
    const run = await upgrade(shop, release, { forMs: toTheEnd ? Infinity : WATCH_MS, days });
    console.error(slowestMigrations(shop));

    const office = await shop.signIn(TODAY, '/api/office/v1', 'owner@example.com', ['--role', 'owner']);
    const where = onPostgres ? 'PostgreSQL' : 'SQLite';
    return [
      {
        measure: `Upgrade from ${RELEASE.version} on ${where}`,
        result: `${whole(past)} orders at ${shop.stores} stores over ${days.length} days, and ${ORDERS_A_SECOND} more a second`,
      },
      ...waitRows(run),
      await backfillRow(shop, 'reports', run.backfills.reports, past),
      await backfillRow(shop, 'search', run.backfills.search, past),
      await keptRow(shop, office, run.orders, past),
      await agreementRow(office, days, run),
    ];
  });
}
