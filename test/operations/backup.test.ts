import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backUpInto } from '../../src/server/infra/db/backup/backups.ts';
import { sqliteCopier } from '../../src/server/infra/db/backup/sqlite-copier.ts';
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

const dated = (year) => `forecourt-${year}-01-01T03-30-00Z.sqlite`;

function folderWith(name, files) {
  const folder = join(empty.dataDir, name);
  mkdirSync(folder);
  for (const file of files) writeFileSync(join(folder, file), 'Earlier');
  return folder;
}

test('dated copies are pruned to the newest, with what a killed run left, and nothing else is touched', async () => {
  const others = ['notes.txt', 'shop.sqlite', `${dated(2001)}.gz`, dated(2001).replace('sqlite', 'dump')];
  const [abandoned, underWay] = [`${dated(2002)}.41.part`, `${dated(2003)}.42.part`];
  // Two are from a clock that was ahead.
  const folder = folderWith('dated', [...others, abandoned, underWay, ...[2001, 2002, 2998, 2999].map(dated)]);
  for (const name of [abandoned, ...others]) utimesSync(join(folder, name), 0, 0);

  const { status, stdout } = await runCommand(['backup', '--into', folder, '--keep', '2'], data);
  const [, added] = /Backed up to .*\/(forecourt-.*Z\.sqlite)\./.exec(stdout);
  expect([status, stdout.match(/Removed/g).length]).toEqual([0, 3]);
  expect(readdirSync(folder).sort()).toEqual([...others, underWay, added, dated(2999)].sort());
  expect(statSync(join(folder, added)).mode & 0o777).toBe(0o600);
});

test('a copy that is damaged or interrupted is dropped, and nothing is pruned', async () => {
  const folder = folderWith('failing', [dated(2001)]);
  const stopping = new AbortController();
  const copier = sqliteCopier(sqliteFile(data.dataDir), stopping.signal);
  function backUpWith(mishap) {
    const copyTo = async (file) => void (await copier.copyTo(file), mishap(file));
    return backUpInto({ ...copier, copyTo }, { folder, keep: 1 }, stopping.signal);
  }

  const spoilLastPage = (file) => writeFileSync(file, readFileSync(file).fill(0xff, statSync(file).size - 4096));
  await expect(backUpWith(spoilLastPage)).rejects.toThrow(/damaged|malformed/);
  await expect(backUpWith(() => stopping.abort(new Error('Interrupted')))).rejects.toThrow('Interrupted');
  expect(readdirSync(folder)).toEqual([dated(2001)]);
});

test.each([
  [[], 'Give a file'],
  [['copy', '--keep', '3'], '--keep needs --into'],
  [['--into', 'copies', '--keep', '0'], '1 or more'],
])('backup %j is a bad call', async (flags, advice) => {
  expect(await runCommand(['backup', ...flags], empty)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(advice),
  });
});
