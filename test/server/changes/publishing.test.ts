import { beforeAll, describe, expect, test } from 'vitest';
import { describeTimedPrices } from '../../../src/domain/menu-editing/timed-prices.ts';
import { fillCart, placeCart } from '../../support/carts.ts';
import { everyDay, seedCatalog, testStore } from '../../support/catalog.ts';
import { editorOf } from '../../support/changes.ts';
import { joinOffice, officeClient } from '../../support/office.ts';
import { openShop, setClock } from '../../support/shop.ts';

const ZONES = { 'new-york': 'America/New_York', chicago: 'America/Chicago', phoenix: 'America/Phoenix' };
const MORNING = '2027-01-14T12:00:00Z';

/** Two servers on one database, with an editor at each. */
let shop, second, ann, bob;
beforeAll(async () => {
  shop = await openShop({ now: MORNING });
  second = await openShop({ data: shop.data });
  await seedCatalog(shop.services, {
    stores: [testStore(), ...Object.entries(ZONES).map(([id, tz]) => testStore({ id, tz }))],
  });
  ann = editorOf(await joinOffice(shop, 'owner', { email: 'ann@example.com' }));
  bob = editorOf(await joinOffice(second, 'marketer', { email: 'bob@example.com' }));
});

let count = 0;
/** A $2 coffee of the test's own, and the field of its price. */
async function addCoffee() {
  setClock(MORNING);
  const id = `coffee-${++count}`;
  await ann.save([['item', id, '', { ...(await ann.record('item', 'soda')), id, name: `Coffee ${count}` }]]);
  return { id, name: `Coffee ${count}`, priced: (price) => ['item', id, 'sizes.one.price', price] };
}

const itemAt = async (server, id, store = 'main') => (await server.get(`/menuitems/${id}?restaurant_id=${store}`)).body;
const stateOf = async ({ id }) => (await ann.review(id)).change.state;

test('records come with what timed changes do to them, for those who may see the change', async () => {
  const [coffee, other] = [await addCoffee(), await addCoffee()];
  const timing = { starts: '2027-01-15 05:00' };
  const friday = await ann.save([coffee.priced(2.5), other.priced(3)], timing);
  const owners = await ann.save([coffee.priced(2.75), ['store', 'main', 'fee', 1]], { ends: '2027-01-14 20:00' });
  const timedFor = async (editor, path) => (await editor.get(`/records/${path}`)).body.timed;
  const price = { kind: 'item' as const, id: coffee.id, path: ['sizes', 'one', 'price'] };

  expect(await timedFor(bob, `item?ids=${coffee.id}`)).toMatchObject([
    { change: { id: friday.id }, edits: [{ value: 2.5 }], lines: [{ text: `${coffee.name}, $2 → $2.50` }] },
  ]);
  expect(describeTimedPrices(await timedFor(ann, 'item'), price)).toEqual(['$2.75 until Jan 14', '$2.50 from Jan 15']);
  expect(await timedFor(ann, 'category')).toEqual([]);
  for (const { id } of [owners, friday]) await ann.undo(id);
  expect(await timedFor(ann, 'item')).toEqual([]);
});

describe('two editors', () => {
  test('one saves $2.25 and then the other a new name: the new name, at $2.25', async () => {
    const { id, priced } = await addCoffee();
    expect((await itemAt(second, id)).price).toBe(2);
    const [price, name] = [await ann.edit(priced(2.25)), await bob.edit(['item', id, 'name', 'House Coffee'])];
    await ann.publish(price.id);
    expect((await itemAt(second, id)).price).toBe(2.25);
    await bob.publish(name.id);
    expect(await itemAt(shop, id)).toMatchObject({ name: 'House Coffee', price: 2.25 });
  });

  test.each([
    ['mine', 2.5],
    ['theirs', 2.25],
  ])('two prices are a conflict, which is settled by keeping %s', async (keep, price) => {
    const { id, name, priced } = await addCoffee();
    const draft = await bob.edit(priced(2.5), ['item', id, 'new', true]);
    await ann.save([priced(2.25)]);
    expect((await bob.tryPublish(draft.id)).body.error).toBe('has_conflicts');
    expect(await itemAt(shop, id)).toMatchObject({ price: 2.25, new: false });

    const { conflicts } = await bob.review(draft.id);
    expect(conflicts).toMatchObject([
      { subject: `${name}, price`, mine: '$2.50', theirs: '$2.25', author: 'ann@example.com' },
    ]);
    await bob.settle(draft.id, [conflicts[0].field], keep);
    await bob.publish(draft.id);
    expect(await itemAt(shop, id)).toMatchObject({ price, new: true });
  });

  test('who publish at once through two servers lose nothing: other fields merge, and one field has one winner', async () => {
    const { id, priced } = await addCoffee();
    async function publishAtOnce(hers, his) {
      const drafts = [await ann.edit(hers), await bob.edit(his)];
      const seen = [(await ann.review(drafts[0].id)).digest, (await bob.review(drafts[1].id)).digest];
      return Promise.all(
        [ann, bob].map((editor, at) => editor.post(`/changes/${drafts[at].id}/publish`, { seen: seen[at] })),
      );
    }
    await publishAtOnce(priced(2.25), ['item', id, 'calories', 5]);
    expect(await itemAt(shop, id)).toMatchObject({ price: 2.25, calories: 5 });

    const replies = await publishAtOnce(priced(2.5), priced(2.75));
    expect(replies.map(({ body }) => body.error ?? 'won').sort()).toEqual(['has_conflicts', 'won']);
    expect((await itemAt(second, id)).price).toBe(replies[0].status === 200 ? 2.5 : 2.75);
    await Promise.all([ann.discard(), bob.discard()]);
  });
});

test('publishing twice makes one change, and the next edit begins another draft', async () => {
  const { name, priced } = await addCoffee();
  const { id } = await ann.edit(priced(3));
  const body = { seen: (await ann.review(id)).digest };
  const replies = await Promise.all(
    [ann, officeClient(second, ann.headers.cookie)].map((client) => client.post(`/changes/${id}/publish`, body)),
  );
  expect(replies[0].body).toEqual(replies[1].body);
  expect((await ann.get('/changes')).body.changes[0]).toMatchObject({
    id,
    state: 'live',
    author: 'ann@example.com',
    summary: `${name}, $2 → $3`,
  });
  expect((await ann.get('/draft')).body).toEqual({ edits: [], faults: [] });
  expect((await ann.delete(`/changes/${id}`)).body.error).toBe('not_a_draft');
});

test('a change that fails part of the way leaves nothing of itself, and its draft stays', async () => {
  const { id, priced } = await addCoffee();
  const draft = await ann.edit(priced(3), ['store', 'main', 'fee', 1]);
  shop.services.subscribers.push(() =>
    Promise.reject(Object.assign(new Error('A test of a full disk'), { code: 'ENOSPC' })),
  );
  const { status } = await ann.tryPublish(draft.id).finally(() => shop.services.subscribers.pop());
  expect([status, (await itemAt(shop, id)).price, (await ann.record('store', 'main')).fee]).toEqual([503, 2, 0]);
  expect((await ann.get('/draft')).body).toEqual(draft);
  await ann.discard();
});

describe('undo', () => {
  const KINDS = [
    'category',
    'item',
    'option_group',
    'local_menu',
    'store',
    'group',
    'offer',
    'coupon',
    'programme',
    'chain',
  ];
  const everything = () => Promise.all(KINDS.map((kind) => ann.records(kind)));

  test('takes back a change of every kind, and can be undone in turn', async () => {
    const before = await everything();
    const change = await ann.save([
      ['category', 'drinks', 'name', 'Cold drinks'],
      ['item', 'cider', '', undefined],
      ['option_group', 'toppings', 'options.onion.price', 1.5],
      ['store', 'harbor', '', testStore({ id: 'harbor', defaulted: ['taxes'] })],
      ['group', 'coast', '', { id: 'coast', name: 'Coast', position: 1, stores: ['harbor'] }],
      ['local_menu', 'store:harbor', 'items.sub.prices.one', 11],
      ['offer', 'tenth', '', { id: 'tenth', name: 'A tenth off', percent: 10, parts: [], needs_coupon: true }],
      ['coupon', 'TEN', '', { id: 'TEN', code: 'Ten', name: 'Ten', offer: 'tenth' }],
      ['programme', 'programme', '', { id: 'programme', name: 'Perks', points_per_dollar: 10 }],
      ['chain', 'chain', 'name', 'Harbor Market'],
    ]);
    const after = await everything();
    expect(after.filter((records, at) => JSON.stringify(records) === JSON.stringify(before[at]))).toEqual([]);
    expect((await ann.record('item', 'meal')).item_slots[1].items).toEqual([{ id: 'soda' }]);
    expect(await fillCart(second, { store: 'harbor', coupons: ['ten'] })).toMatchObject({
      subtotal: 11,
      total_amount: 9.9,
    });

    const undo = await ann.undo(change.id);
    expect(await everything()).toEqual(before);
    expect((await second.get('/restaurants/harbor')).status).toBe(404);
    expect((await ann.review(change.id)).change).toMatchObject({ state: 'undone', undone_by: undo.id });
    expect((await ann.post(`/changes/${change.id}/undo`)).body.error).toBe('cannot_undo');

    const redo = await ann.undo(undo.id);
    expect(await everything()).toEqual(after);
    await ann.undo(redo.id);
  });

  test('names a later edit of the same field, and leaves later edits of others alone', async () => {
    const { id, name, priced } = await addCoffee();
    const change = await ann.save([priced(2.25), ['item', id, 'new', true]]);
    await bob.save([priced(2.5), ['item', id, 'calories', 5]]);
    const { change: undo, conflicts } = await ann.draftUndo(change.id);
    expect(conflicts).toMatchObject([
      { subject: `${name}, price`, mine: '$2', theirs: '$2.50', author: 'bob@example.com' },
    ]);
    expect((await ann.draftUndo(change.id)).change.id).toBe(undo.id);
    await ann.settle(undo.id, [conflicts[0].field], 'theirs');
    await ann.publish(undo.id);
    expect(await itemAt(shop, id)).toMatchObject({ price: 2.5, new: false, calories: 5 });
  });

  test('closes a new store that has had an order, since the order names it', async () => {
    setClock(MORNING);
    const change = await ann.save([['store', 'pier', '', testStore({ id: 'pier', name: 'Pier' })]]);
    await placeCart(shop, { store: 'pier' });
    const review = await ann.draftUndo(change.id);
    expect(review).toMatchObject({
      warnings: ['Pier has had orders, so it is closed for good and not removed.'],
      stranded: [{ store: 'Pier' }],
    });
    await ann.publish(review.change.id);
    expect((await ann.record('store', 'pier')).opening_status).toBe('permanently_closed');
  });
});

test("a manager's hours are no longer assumed, until they undo them", async () => {
  await ann.save([['store', 'inlet', '', testStore({ id: 'inlet', defaulted: ['hours', 'taxes'] })]]);
  const manager = editorOf(await joinOffice(shop, 'manager', { stores: ['inlet'] }));
  const change = await manager.save([['store', 'inlet', 'hours', everyDay('06:00-20:00')]]);
  expect((await ann.record('store', 'inlet')).defaulted).toEqual(['taxes']);
  expect((await manager.get('/changes')).body.changes).toEqual([change]);
  await manager.undo(change.id);
  expect((await ann.record('store', 'inlet')).defaulted).toEqual(['hours', 'taxes']);
});

describe('in time', () => {
  const NOON = { starts: '2027-01-15 12:00' };

  async function passTo(moment) {
    setClock(moment);
    await Promise.all([shop.runJobs('move-changes'), second.runJobs('move-changes')]);
  }

  test('a price that starts at noon in New York, Chicago and Phoenix does so at 17:00, 18:00 and 19:00 UTC', async () => {
    const { id, priced } = await addCoffee();
    const change = await ann.save([priced(3)], NOON);
    const seen = {};
    for (const time of ['16:59', '17:00', '17:59', '18:00', '18:59', '19:00']) {
      await passTo(`2027-01-15T${time}Z`);
      seen[time] = [await stateOf(change), (await ann.record('item', id)).sizes[0].price];
    }
    // Its state, and the price in the records.
    expect(seen).toEqual({
      '16:59': ['scheduled', 2],
      '17:00': ['live', 2],
      '17:59': ['live', 2],
      '18:00': ['live', 2],
      '18:59': ['live', 2],
      '19:00': ['live', 3],
    });
  });

  test('an order gets the price of its due time on its store’s clock', async () => {
    const { id, priced } = await addCoffee();
    const change = await ann.save([priced(3)], NOON);
    const paid = {};
    for (const store of Object.keys(ZONES)) {
      for (const eta of ['11:45 AM', '12:00 PM']) {
        const basics = { type: 'takeout', ordering_for: 'later', order_date: '2027-01-15', eta };
        const { subtotal, due_timestamp } = await fillCart(second, { store, basics, items: [{ id }] });
        paid[`${store} ${new Date(due_timestamp * 1000).toISOString().slice(11, 16)}`] = subtotal;
      }
    }
    expect(paid).toEqual({
      'new-york 16:45': 2,
      'new-york 17:00': 3,
      'chicago 17:45': 2,
      'chicago 18:00': 3,
      'phoenix 18:45': 2,
      'phoenix 19:00': 3,
    });
    await ann.undo(change.id);
  });

  test('a change ends with the last store, and never enters the records', async () => {
    const { id, priced } = await addCoffee();
    const change = await ann.save([priced(1.5)], { ends: '2027-01-15 12:00' });
    expect([change.state, (await itemAt(second, id)).price]).toEqual(['live', 1.5]);
    await passTo('2027-01-15T18:59Z');
    expect(await stateOf(change)).toBe('live');
    await passTo('2027-01-15T19:00Z');
    expect([await stateOf(change), (await ann.record('item', id)).sizes[0].price]).toEqual(['ended', 2]);
    expect((await ann.post(`/changes/${change.id}/undo`)).body.error).toBe('cannot_undo');
  });

  test('undoing a scheduled change keeps what was saved meanwhile, also if it starts before the undo is published', async () => {
    for (const startsFirst of [false, true]) {
      const { id, name, priced } = await addCoffee();
      const change = await ann.save([priced(3)], NOON);
      const draft = await bob.edit(priced(2.25));
      expect((await bob.review(draft.id)).warnings).toEqual([
        `“${name}, $2 → $3” also sets ${name}, price. From Fri, Jan 15, 2027 at 12:00 PM.`,
      ]);
      expect((await bob.review(draft.id, { ends: NOON.starts })).warnings).toEqual([]);
      await bob.publish(draft.id);

      const undo = await ann.draftUndo(change.id);
      expect(undo).toMatchObject({ lines: [{ text: `${name}, $3 → $2.25` }], conflicts: [] });
      if (startsFirst) await passTo('2027-01-16T00:00Z');
      await ann.publish(undo.change.id);
      await passTo('2027-01-16T00:00Z');
      expect([await stateOf(change), (await itemAt(shop, id)).price]).toEqual(['undone', 2.25]);
    }
  });

  test('what a scheduled change builds on cannot be taken from under it', async () => {
    const { id } = await addCoffee();
    await ann.save([['category', 'hot', '', { id: 'hot', name: 'Hot', position: 9 }]]);
    const change = await ann.save([['item', id, 'category', 'hot']], NOON);
    const draft = await bob.edit(['category', 'hot', '', undefined]);
    expect((await bob.review(draft.id)).faults).toMatchObject([
      { subject: 'Hot', message: expect.stringContaining('This would break') },
    ]);
    await ann.undo(change.id);
    await bob.publish(draft.id);
  });

  test('times that cannot be kept are refused', async () => {
    setClock(MORNING);
    const { id } = await ann.edit(['chain', 'chain', 'brand_color', '#123456']);
    const refusalOf = async (timing) =>
      (await ann.post(`/changes/${id}/publish`, { seen: '', ...timing })).body.display_message;
    expect(await refusalOf({ starts: '2027-02-30 12:00' })).toBe('There is no such time as 2027-02-30 12:00.');
    expect(await refusalOf({ ...NOON, ends: NOON.starts })).toBe('The end has to be after the start.');
    expect(await refusalOf({ ends: '2027-01-14 05:00' })).toBe('The end has already passed at every store.');
    expect((await ann.review(id, { ends: '2027-01-14 05:01' })).faults).toMatchObject([
      { message: expect.stringContaining('cannot have an end') },
    ]);
    await ann.discard();
  });
});
