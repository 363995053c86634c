import { expect, test } from 'vitest';
import { REPORT_KINDS } from '../../../src/domain/reports/reports.ts';
import { up as openBooks } from '../../../src/server/infra/db/migrations/0025-books.ts';
import { hasBacklog } from '../../../src/server/modules/reports/backlog.ts';
import { fillBooks } from '../../../src/server/workflows/books/fill-books.ts';
import { saveProgramme } from '../../../src/server/workflows/save-programme.ts';
import { CARDS } from '../../support/cards.ts';
import { addTill, TEST_PROGRAMME } from '../../support/loyalty.ts';
import { enrolMember } from '../../support/members.ts';
import { reportRows } from '../../support/reports.ts';
import { runCommand } from '../../support/server-process.ts';
import { openShop, setClock } from '../../support/shop.ts';
import { openBookShop, TEN_PERCENT } from './book-shop.ts';

const shop = await openBookShop({ main: { taxes: TEN_PERCENT, fee: 1 } });
const { db } = shop.services;
const onDay = (day) => setClock(`2027-01-0${day}T17:00:00Z`);
const byCard = () =>
  shop.order('main', { card: CARDS.approved, items: [{ id: 'sub', quantity: 3 }], tip: { amount: 1 } });
const refundOne = (order) => order.refund({ kind: 'units', wanted: order.units(0) });

await saveProgramme(shop.services, TEST_PROGRAMME);
const [till, member] = [await addTill(shop), await enrolMember(shop.services)];
await till.spend(member.card, 30);
const [refunded, cancelled, lateCancelled] = [await byCard(), await byCard(), await byCard()];
await refunded.advance('start', 'ready', 'complete');
await refundOne(refunded);
await cancelled.cancel();
onDay(5);
await refundOne(refunded);
await lateCancelled.cancel();
await till.spend(member.card, 2, { rewards: ['two-off'] });

/** Carts leave no record from which the funnel could be filled in. */
async function everyReport() {
  const reports = {};
  for (const { name, breakdowns } of REPORT_KINDS.filter((kind) => kind.name !== 'funnel')) {
    for (const { by } of breakdowns) reports[`${name} by ${by}`] = await reportRows(shop, name, by);
  }
  return reports;
}

/** As if the release with the books had just been installed. */
async function upgrade() {
  for (const table of ['book_entries', 'book_pages', 'book_backlog']) await db.schema.dropTable(table).execute();
  await openBooks(db as any);
}

test('two processes fill in the same figures that were kept live, a few at a time', async () => {
  const live = await everyReport();
  await upgrade();
  const other = await openShop({ sandbox: true, data: shop.data });
  expect(await fillBooks(shop.services, 2)).toBe(2);
  while (await hasBacklog(db)) await Promise.all([fillBooks(shop.services, 1), fillBooks(other.services, 1)]);
  await Promise.all([shop.runJobs('tend-books'), other.runJobs('tend-books')]);
  expect(await everyReport()).toEqual(live);
});

test('an order or a card that changes while it waits in the backlog is entered once', async () => {
  await upgrade();
  onDay(6);
  await till.spend(member.card, 1);
  await Promise.all([refundOne(refunded), shop.runJobs('tend-books')]);
  await shop.runJobs('tend-books');
  const figures = async (name, column) => (await reportRows(shop, name, 'day')).map((row) => row[column]);
  expect(await figures('sales', 'net')).toEqual([50, -40, -10]);
  expect(await figures('sales', 'total')).toEqual([59, -46, -11]);
  expect(await figures('payments', 'amount')).toEqual([59, -46, -11]);
  expect(await figures('loyalty', 'owed')).toEqual([300, 120, 130]);
});

test('the command fills the books first, and writes rows as CSV or JSON', async () => {
  await upgrade();
  const report = (...args) => runCommand(['report', ...args, '--from', '2027-01-04', '--to', '2027-01-04'], shop.data);
  const [csv, json, badCall, badStore] = await Promise.all([
    report('sales'),
    report('taxes', '--store', 'main', '--format', 'json'),
    report('sales', '--by', 'reason'),
    report('sales', '--store', 'nowhere'),
  ]);
  expect(csv.stdout).toBe(
    'date,store,orders,gross,discounts,refunds,net,tax,fees,tips\n2027-01-04,main,2,60,0,10,50,5,2,2\n',
  );
  expect(JSON.parse(json.stdout)).toMatchObject([{ state: 'MA', store: 'main', name: 'Meals tax', base: 50, tax: 5 }]);
  expect([badCall.status, badStore.status, badStore.stderr]).toEqual([2, 1, 'No store has the id "nowhere".\n']);

  await db.updateTable('orders').set({ is_demo: 1 }).where('id', '=', refunded.id).execute();
  const ofDemo = await report('sales');
  await db.updateTable('orders').set({ is_demo: null }).execute();
  expect([csv.stderr, ofDemo.stderr]).toEqual(['', "These figures include the demo's invented orders.\n"]);
  expect(ofDemo.stdout).toBe(csv.stdout);
});

test('points that expire are no longer owed', async () => {
  setClock('2028-03-01T17:00:00Z');
  await shop.runJobs('tend-cards', 'tend-books');
  expect(await reportRows(shop, 'loyalty', 'day', { from: '2028-02-29', to: '2028-03-01' })).toMatchObject([
    { expired: 0, owed: 130 },
    { expired: 130, owed: 0 },
  ]);
  expect(await reportRows(shop, 'loyalty', 'store', { storeIds: ['main'] })).toMatchObject([
    { earned: 330, spent: 200 },
  ]);
});
