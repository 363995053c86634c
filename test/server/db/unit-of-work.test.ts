import { expect, onTestFinished, test } from 'vitest';
import { OPERATOR } from '../../../src/domain/events/shop-events.ts';
import { inUnitOfWork } from '../../../src/server/infra/unit-of-work.ts';
import { openStore } from '../../../src/server/modules/catalog/store-catalog.ts';
import { seedCatalog } from '../../support/catalog.ts';
import { openShop } from '../../support/shop.ts';

const { services } = await openShop();
await seedCatalog(services);

const EVENT = { type: 'store.pause_changed', storeId: 'main' } as const;
const write = ({ db }, key) => db.insertInto('rate_limits').values({ key, count: 0, resets_at: 0 }).execute();
const has = async (key) =>
  (await services.db.selectFrom('rate_limits').selectAll().where('key', '=', key).execute()).length > 0;

function listen(topic) {
  const heard: string[] = [];
  onTestFinished(services.bus.subscribe(topic, (text) => heard.push(text)));
  return heard;
}

test('a subscriber writes in the same transaction, and knows the actor', async () => {
  const subscribers = [(work, event) => write(work, `${work.actor.kind} ${event.type}`)];
  await inUnitOfWork({ ...services, subscribers }, OPERATOR, async (work) => work.emit(EVENT));
  expect(await has('operator store.pause_changed')).toBe(true);
});

test('the bus hears once, after the commit and before the calls that wait for it', async () => {
  const heard = listen('pause.changed');
  let seenAfter;
  await inUnitOfWork(services, OPERATOR, async (work) => {
    await write(work, 'committed');
    work.emit(EVENT);
    work.emit(EVENT);
    work.afterCommit(async () => (seenAfter = [[...heard], await has('committed')]));
    expect(heard).toEqual([]);
  });
  expect(seenAfter).toEqual([['main'], true]);
});

test('a call that fails after the commit leaves the work standing, and the calls after it are made', async () => {
  const made = [];
  const result = await inUnitOfWork(services, OPERATOR, async (work) => {
    await write(work, 'standing');
    work.afterCommit(() => Promise.reject(new Error('Out of order')));
    work.afterCommit(() => made.push('second'));
    return 'done';
  });
  expect([result, made, await has('standing')]).toEqual(['done', ['second'], true]);
});

test('a subscriber that fails undoes the work, and nothing follows from it', async () => {
  const heard = listen('pause.changed');
  const subscribers = [...services.subscribers, () => Promise.reject(new Error('Out of order'))];
  const working = inUnitOfWork({ ...services, subscribers }, OPERATOR, async (work) => {
    await write(work, 'undone');
    work.emit(EVENT);
    work.afterCommit(() => heard.push('called'));
  });
  await expect(working).rejects.toThrow('Out of order');
  expect([heard, await has('undone')]).toEqual([[], false]);
});

test.each([
  ['a read', () => has('any')],
  ['a write', () => write(services, 'stray')],
  ['a read shared with other requests', () => openStore(services, 'main')],
  ['another unit of work', () => inUnitOfWork(services, OPERATOR, async () => undefined)],
])('%s on the shared database throws inside a unit of work, and not beside it', async (_, stray) => {
  const [inside, beside] = await Promise.allSettled([inUnitOfWork(services, OPERATOR, stray), stray()]);
  expect(inside).toMatchObject({ reason: { message: expect.stringContaining('inside a unit of work') } });
  expect(beside.status).toBe('fulfilled');
});
