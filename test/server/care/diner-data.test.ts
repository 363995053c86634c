import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { byCard, CARDS } from '../../support/cards.ts';
import { submitCart } from '../../support/carts.ts';
import { openCareShop } from './care-shop.ts';

const shop = await openCareShop();
const { db } = shop.services;
const erase = (id, key?) => shop.act(`/diners/${id}/erasure`, { reason: 'Asked by mail' }, key);

async function tablesWith(pattern: RegExp) {
  await shop.runJobs('outbox.receipt', 'outbox.order-mail', 'outbox.notice');
  const names: string[] = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    if (pattern.test(JSON.stringify(rows))) names.push(name);
  }
  return names;
}

test('a guest is exported and erased, from every table, and the books stay whole', async () => {
  const diner = { fullName: 'Quentin Xylander', email: 'qx@example.com', phone: '978-555-0142' };
  const order = await shop.placeAs(diner);
  await order.complete();
  await submitCart(shop, await shop.cart({ stew: 1 }), { ...byCard(shop, CARDS.declined), personalInfo: diner });
  const other = await shop.placeAs(shop.newDiner());

  const { body: data } = await shop.act(`/diners/${order.id}/exports`);
  expect(data).toMatchObject({
    guest_orders: [{ id: order.id, customer: diner }],
    payments_without_an_order: [{ amount: 15, last_four: '1881', customer: diner }],
  });
  expect(JSON.stringify(data)).not.toContain(order.token);

  const traces = /xylander|qx@example|555-?0142/i;
  expect(await tablesWith(traces)).toContain('order_terms');
  expect([(await erase(order.id, 'once')).status, (await erase(order.id, 'once')).status]).toEqual([200, 200]);
  expect(await tablesWith(traces)).toEqual([]);
  expect((await shop.history()).slice(-2)).toEqual([
    'support@example.com: Exported the data of a guest',
    'support@example.com: Erased a guest, with their details on 1 order: Asked by mail',
  ]);

  expect(await shop.found(order.order.short_id)).toEqual([order.id]);
  await shop.act(`/orders/${order.id}/refunds`, { amount: 10, reason: 'Cold' });
  expect(order.returned()).toEqual([1000]);
  expect((await shop.open(other.id)).customer).toBeDefined();
});

test('a receipt that still waits is not sent to a guest who has been erased', async () => {
  const diners = [shop.newDiner(), shop.newDiner()];
  const erased = await shop.placeAs(diners[0]);
  await shop.placeAs(diners[1]);
  await erase(erased.id);
  await shop.runJobs('outbox.receipt');
  expect(diners.map(({ email }) => shop.services.mailer!.kept!.some(({ to }) => to === email))).toEqual([false, true]);
});

test.each(['support', 'themselves'])('a member who is erased by %s can no longer be found', async (by) => {
  const member = await shop.member(100, { first_name: 'Yolanda', last_name: 'Zwicky' });
  const personalInfo = { fullName: 'Yolanda Zwicky', email: 'at-work@example.com', phone: '978-555-0199' };
  await member.submit(await member.cart({ sub: 1 }), { ...byCard(shop, CARDS.declined), personalInfo });
  const order = await member.place({ sub: 1 }, [], { payment: { ...byCard(shop), personalInfo } });
  await order.complete();
  const { body: data } = await shop.act(`/diners/${order.id}/exports`);
  expect(data).toMatchObject({
    profile: { email: member.email },
    orders: [{ id: order.id }],
    loyalty: { points: 200 },
  });

  if (by === 'support') await erase(order.id);
  else await shop.post('/account/delete', { current_password: member.password }, member);
  expect(await tablesWith(new RegExp(`zwicky|at-work@|555-?0199|${member.email}|${member.card}`, 'i'))).toEqual([]);
  expect((await shop.get('/account', member)).status).toBe(401);
  expect((await shop.open(order.id)).order.total_amount).toBe(10);
});

test('an imported card that nobody has claimed is found, given points and erased', async () => {
  const holder = JSON.stringify({ first_name: 'Ulla', last_name: 'Unclaimed' });
  const card = { id: 'imported', number: '700012345678', email: 'ulla@example.com', phone: '(978) 555-0111', holder };
  await db.insertInto('loyalty_cards').values(card).execute();
  for (const text of ['7000 1234 5678', 'Ulla@example.com', '9785550111'])
    expect((await shop.search(text)).members).toMatchObject([{ id: 'imported', has_account: false }]);
  await shop.act('/diners/imported/grants', { points: 30, reason: 'Missed at the till' });
  expect((await shop.till.lookUp(card.number)).body.points).toBe(30);
  await erase('imported');
  expect(await tablesWith(/Ulla@|"Ulla|555-0111|700012345678/i)).toEqual([]);
});
