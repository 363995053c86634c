import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { spawnShop } from '../support/server-process.ts';

const shop = await spawnShop();
afterAll(shop.close);

function fileOf(name, content) {
  const path = join(shop.data.dataDir, name);
  writeFileSync(path, content);
  return path;
}

test('a running server shows what the commands import, and an export goes back in unchanged', async () => {
  const stores = fileOf('stores.csv', 'Site;Zip\nnorth;2108');
  const first = await shop.run(['import', 'stores', stores, '--map', 'id=Site', '--set', 'hours=24/7']);
  expect(first).toMatchObject({
    status: 0,
    stdout: 'Stores: 1 added, 0 updated, 0 unchanged.\n',
    stderr: expect.stringContaining('without a tax'),
  });
  expect((await shop.get('/restaurants/north/menu')).body.menu).toEqual([]);

  await shop.run(['import', 'menu', fileOf('menu.csv', 'name,price\nTea,2')]);
  await shop.run(['import', 'menu', fileOf('north.csv', 'id,price\ntea,3'), '--store', 'north']);
  expect((await shop.get('/restaurants/north/menu')).body.menu[0].items).toMatchObject([{ name: 'Tea', price: 3 }]);

  const { stdout: input } = await shop.run(['export', 'menu']);
  expect((await shop.run(['import', 'menu', '-'], { input })).stdout).toBe(
    'Menu items: 0 added, 0 updated, 1 unchanged.\n',
  );

  const addition = fileOf('pie.csv', 'name,price,ends\nPie,4,2030-01-01');
  expect((await shop.run(['import', 'menu', addition, '--update', '--ignore', 'ends'])).stdout).toBe(
    'Menu items: 1 added, 0 updated, 1 unchanged.\n',
  );
  // With no terminal there is nobody to ask.
  expect(await shop.run(['import', 'menu', fileOf('jam.csv', 'name,price\nJam,1')])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"Tea"; "Pie"'),
  });
});

test('bad input exits with 1 and a bad call with 2', async () => {
  const coupons = fileOf('coupons.csv', 'code,percent\nA,5\nB,lots');
  const calls = [
    [1, 'row 3, column "percent"', 'import', 'coupons', coupons],
    [1, 'nowhere.csv: There is no such file', 'import', 'coupons', 'nowhere.csv'],
    [2, 'There is no field "colour"', 'import', 'coupons', coupons, '--map', 'colour=code'],
    [2, 'Allowed choices are csv, json', 'export', 'coupons', '--format', 'xml'],
  ] as const;
  for (const [status, reason, ...args] of calls) {
    expect(await shop.run(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(reason) });
  }
  expect((await shop.run(['export', 'coupons', '--format', 'json'])).stdout).toBe('[]\n');
});

test('codes are made for an imported offer, and a bad call makes none', async () => {
  const offers = fileOf('offers.csv', 'name,deal,needs_coupon\nSorry,$2 off,yes');
  expect((await shop.run(['import', 'offers', offers])).stdout).toBe('Offers: 1 added, 0 updated, 0 unchanged.\n');
  const generate = (...flags) => shop.run(['codes', 'generate', '--batch', 'spring', ...flags]);
  expect((await generate('--count', '3')).status).toBe(2);
  expect((await generate('--count', '50001', '--offer', 'sorry')).status).toBe(2);
  expect((await generate('--count', '3', '--offer', 'sorry', '--prefix', '=1+')).status).toBe(2);
  expect(await generate('--count', '3', '--offer', 'sory')).toMatchObject({ status: 1, stdout: '' });

  const { stdout } = await generate('--count', '3', '--offer', 'sorry', '--prefix', 'oops-');
  expect(stdout).toMatch(/^code,name,batch,ends,used\n(OOPS-\w{12},Sorry,spring,,no\n){3}$/);
  expect((await shop.run(['codes', 'export', 'spring'])).stdout).toBe(stdout);
});
