import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { photoSrcSet } from '../../../src/domain/menu/photos.ts';
import { importPhotos } from '../../../src/server/entry/import/import-photos.ts';
import { LIMITS } from '../../../src/server/entry/import/limits.ts';
import { describeFinding } from '../../../src/server/entry/import/report.ts';
import { changes, emptyCatalog, exported, importFile } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

const MENU = [
  { id: 'p1', name: 'Crème Bun', price: 3 },
  { id: 'tea', name: 'Hot Tea', price: 2 },
];

const canvas = (width, height, background) => sharp({ create: { width, height, background, channels: 3 } });

let shop, host, origin, png;
beforeAll(async () => {
  shop = await openShop();
  png = await canvas(100, 80, 'green').png().toBuffer();
  host = createServer(({ url }, response) => {
    if (url === '/tea.png') response.end(png);
    else if (url === '/huge.png') response.end(Buffer.alloc(LIMITS.photoBytes + 1));
    else if (url === '/drop.png') response.destroy();
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  origin = `http://127.0.0.1:${host.address().port}`;
});
afterAll(() => void host.close());
beforeEach(async () => {
  await emptyCatalog(shop);
  await importFile(shop, 'menu', MENU);
});

function folderOf(files) {
  const folder = mkdtempSync(join(shop.data.dataDir, 'photos-'));
  for (const [name, content] of Object.entries<any>(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const images = async () => (await exported(shop, 'menu')).map((item) => item.images[0]);

test('photos from a folder are served upright, in every size, and without their metadata', async () => {
  const sideways = await canvas(1500, 1000, 'red').withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const folder = folderOf({ 'creme_bun.JPG': sideways, 'tea.png': png, 'logo.png': png, 'notes.txt': '' });
  const { counts, report } = await importPhotos(shop.services, folder);
  expect(counts).toEqual(changes({ added: 2 }));
  expect([...report.warnings.values()].flat().map(describeFinding)).toEqual(['file "logo.png"']);

  for (const offer of photoSrcSet((await images())[0], shop.url)!.split(', ')) {
    const [url, width] = offer.split(' ');
    const response = await fetch(url);
    expect(response.headers.get('cache-control')).toContain('immutable');
    const { exif, ...served } = await sharp(await response.arrayBuffer()).metadata();
    expect(served).toMatchObject({ format: 'webp', width: parseInt(width), height: parseInt(width) * 1.5 });
    expect(exif).toBeUndefined();
  }
  expect((await importPhotos(shop.services, folder)).counts).toEqual(changes({ unchanged: 2 }));
  expect((await importFile(shop, 'menu', MENU)).counts).toEqual(changes({ unchanged: 2 }));
  expect((await shop.get('/photos/0123-640.webp')).status).toBe(404);
});

test("the menu's web addresses are fetched, and the copy stands until the menu names another picture", async () => {
  const menuWith = (image) => [{ ...MENU[1], image }];
  await importFile(shop, 'menu', menuWith(`${origin}/tea.png`));
  await importPhotos(shop.services, undefined);
  await importFile(shop, 'menu', menuWith(`${origin}/tea.png`));
  expect(await images()).toEqual([expect.stringMatching(/^\/photos\//)]);
  await importFile(shop, 'menu', menuWith(`${origin}/other.png`));
  expect(await images()).toEqual([`${origin}/other.png`]);
});

test.each([
  ['HOST/gone.png', 'status 404'],
  ['HOST/drop.png', 'could not be fetched'],
  ['HOST/huge.png', 'limit of 25 MB'],
  ['cut.png', 'not a whole JPEG'],
  ['missing.png', 'no such file'],
])('a list with %s imports nothing, unless bad rows are skipped', async (photo, reason) => {
  const rows = `name,url\nHot Tea,HOST/tea.png\nCrème Bun,${photo}`.replaceAll('HOST', origin);
  const list = join(folderOf({ 'list.csv': rows, 'cut.png': png.subarray(0, 60) }), 'list.csv');
  const { report } = await importPhotos(shop.services, list);
  expect(report.errors).toMatchObject([{ row: 'row 3', message: expect.stringContaining(reason) }]);
  await importPhotos(shop.services, list, { skipInvalid: true, dryRun: true });
  expect(await images()).toEqual([undefined, undefined]);
  await importPhotos(shop.services, list, { skipInvalid: true });
  expect(await images()).toEqual([undefined, expect.stringMatching(/^\/photos\//)]);
});
