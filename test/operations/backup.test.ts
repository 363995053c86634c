import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sqliteFile } from '../../src/server/infra/db/database.ts';
import { runCommand, spawnShop } from '../support/server-process.ts';
import { createShopData } from '../support/shop-data.ts';
import { openShop } from '../support/shop.ts';
import { expectAllPlaced, orderOnce, startTraffic, stockedData } from './traffic.ts';

const [data, empty, restored] = [await stockedData(), await createShopData(''), await createShopData('')];
afterAll(() => Promise.all([data, empty, restored].map(({ remove }) => remove())));

test('a backup taken under load restores every order acknowledged before it', async () => {
  const file = join(empty.dataDir, 'nightly', 'shop.sqlite');
  const shop = await spawnShop({ data });
  const traffic = startTraffic(shop);
  await traffic.more(20);
  expect((await shop.run(['backup', file])).status).toBe(0);
  const before = [...traffic.acknowledged];
  expect((await shop.run(['backup', file])).status).toBe(0);
  await traffic.stop();
  await shop.close();

  expect((await runCommand(['restore', file], restored)).status).toBe(0);
  const again = await openShop({ data: restored });
  await expectAllPlaced(again, before);
  expect((await orderOnce(again)).status).toBe(200);
  await again.close();
  expect(await runCommand(['restore', file], restored)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists'),
  });
});

test('a backup overwrites neither a live database nor a file of another kind, and needs a database', async () => {
  const notes = join(empty.dataDir, 'notes.txt');
  writeFileSync(notes, 'Keep me');
  expect(await runCommand(['backup', notes], data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a Forecourt database'),
  });
  expect(readFileSync(notes, 'utf8')).toBe('Keep me');
  expect(await runCommand(['backup', sqliteFile(data.dataDir)], data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('own database'),
  });

  const target = join(empty.dataDir, 'copy');
  expect(await runCommand(['backup', target], empty)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no database'),
  });
  expect(existsSync(target)).toBe(false);
});
