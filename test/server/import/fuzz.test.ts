import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { DEMO_COUPONS } from '../../../src/server/entry/demo/coupons.ts';
import { DEMO_MENU } from '../../../src/server/entry/demo/menu.ts';
import { DEMO_OFFERS } from '../../../src/server/entry/demo/offers.ts';
import { DEMO_STORES } from '../../../src/server/entry/demo/stores.ts';
import { BadFile } from '../../../src/server/entry/import/report.ts';
import { splitAddress } from '../../../src/server/entry/import/stores/address.ts';
import { STORE_READERS } from '../../../src/server/entry/import/stores/fields.ts';
import { MENU_READERS } from '../../../src/server/entry/import/menu/fields.ts';
import { OFFER_READERS } from '../../../src/server/entry/import/offers/fields.ts';
import { BadValue } from '../../../src/server/entry/import/values/reader.ts';
import { weekHours } from '../../../src/server/entry/import/values/week-hours.ts';
import { saveMenu } from '../../../src/server/workflows/save-catalog.ts';
import { changes, emptyCatalog, exported, exportFile, importFile, workbook } from '../../support/import.ts';
import { openShop } from '../../support/shop.ts';

const DEPTH = process.env.DEEP ? 30 : 1;
const TIME_LIMIT = 60_000 * DEPTH;
const runs = (count) => ({ seed: 20_270_301, numRuns: count * DEPTH });
const quiet = () => undefined;

const phrases = (words) =>
  fc.array(fc.constantFrom(...words.split('|')), { maxLength: 12 }).map((parts) => parts.join(''));
const hoursText = phrases(
  '6|12|24|0|59|:|:30|am|pm|-|-|6am-|11pm| |, |;|mon|sat|mon-fri |daily |closed|noon| to |\n|.',
);
const addressText = phrases('12 |Main |St|, |,| |Portland|ME |Maine|04101|-1234|Ct|USA|#4|New |York|é|\n');
const oddText = fc.oneof(
  hoursText,
  addressText,
  phrases('=|\'|"|-|$|%|1|0|.|,|;|[|]|{|}|none|n/a|__proto__|e9| |\t|\0'),
  fc.string({ unit: 'binary' }),
);
const oddValue = fc.oneof(oddText, oddText, fc.double(), fc.nat(30), fc.jsonValue({ maxDepth: 2 }));

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
  }
}

test(
  'hours are refused or come out in one form, which reads as itself',
  () => {
    let accepted = 0;
    fc.assert(
      fc.property(hoursText, (text) => {
        const week = unlessRefused(() => weekHours(text, quiet));
        if (!week) return;
        accepted++;
        for (const day of Object.values(week)) expect(day).toMatch(/^closed$|^(,?[0-2]\d:[0-5]\d-[0-2]\d:[0-5]\d)+$/);
        expect(weekHours(week, quiet)).toEqual(week);
      }),
      runs(5000),
    );
    expect(accepted).toBeGreaterThan(10);
  },
  TIME_LIMIT,
);

test(
  'an address is parted into pieces of itself',
  () => {
    fc.assert(
      fc.property(fc.oneof(addressText, oddText), (text) => {
        const { address, city = '', zip = '' } = splitAddress({ address: text }, () => 'Portland');
        for (const part of [address, city, zip]) expect(text).toContain(part);
      }),
      runs(2000),
    );
  },
  TIME_LIMIT,
);

test(
  'no field crashes or hangs, on odd values or on very long ones',
  () => {
    const readers = [STORE_READERS, MENU_READERS, OFFER_READERS].flatMap(Object.values);
    const long = fc
      .tuple(oddText, fc.constantFrom(100, 20_000))
      .map(([text, times]) => `${text.slice(0, 3).repeat(times)}!`);
    fc.assert(
      fc.property(fc.oneof({ arbitrary: oddValue, weight: 9 }, long), (value) => {
        for (const read of readers)
          expect(JSON.stringify(unlessRefused(() => read(value, quiet))) ?? '').not.toMatch(/\\u0000|[:,[]null[,}\]]/);
      }),
      runs(100),
    );
  },
  TIME_LIMIT,
);

const SAMPLES = {
  stores: [DEMO_STORES[0], DEMO_STORES[4]],
  menu: DEMO_MENU.filter(({ id }) => /^(cheese-pizza|pizza-night|cola|cold-brew|lemonade|iced-tea)$/.test(id)),
  coupons: DEMO_COUPONS.slice(-3),
  offers: DEMO_OFFERS.filter(({ id }) => /^(pizza-pair|sandwich-coffee|happy-hour)$/.test(id)),
};

let shop, offersMenu;
beforeAll(async () => {
  shop = await openShop();
  await importFile(shop, 'menu', DEMO_MENU);
  offersMenu = await exported(shop, 'menu');
});

async function startAfresh(subject) {
  await emptyCatalog(shop);
  if (subject === 'offers') await saveMenu(shop.services, offersMenu);
}

/** A file is refused and nothing is written, or it is imported and its export imports unchanged. */
async function expectSoundImport(subject, content) {
  await startAfresh(subject);
  const { counts } = await importFile(shop, subject, content).catch((error) => {
    if (error instanceof BadFile) return { counts: undefined };
    throw error;
  });
  const records = await exported(shop, subject);
  expect(records).toHaveLength(counts?.added ?? 0);
  if (records.length === 0) return;
  const again = await importFile(shop, subject, await exportFile(shop, subject));
  expect(again.errors).toEqual([]);
  expect(await exported(shop, subject)).toEqual(records);
  expect(again.counts).toEqual(changes({ unchanged: records.length }));
}

function withValueAt(json, [step, ...path], value) {
  const keys = typeof json === 'object' && json !== null ? Object.keys(json) : [];
  if (step === undefined || keys.length === 0) return value;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(json), { [key]: withValueAt(json[key], path, value) });
}

test.each(Object.keys(SAMPLES))(
  '%s with one value replaced',
  async (subject) => {
    const path = fc.array(fc.nat(1000), { minLength: 2, maxLength: 7 });
    const property = fc.asyncProperty(path, oddValue, (steps, value) =>
      expectSoundImport(subject, withValueAt(SAMPLES[subject], steps, value)),
    );
    await fc.assert(property, runs(50));
  },
  TIME_LIMIT,
);

test.each(Object.keys(SAMPLES))(
  '%s in a damaged file',
  async (subject) => {
    await startAfresh(subject);
    await importFile(shop, subject, SAMPLES[subject]);
    const files = [
      Buffer.from(await exportFile(shop, subject)),
      Buffer.from(JSON.stringify(SAMPLES[subject])),
      await workbook({
        Sheet: [
          ['code', 'name', 'zip', 'price', 'amount'],
          ['A', 'Tea', 2108, 2, 1],
        ],
      }),
    ];
    const property = fc.asyncProperty(fc.nat(2), fc.nat(), fc.nat(20), oddText, (choice, seed, cut, text) => {
      const file = files[choice];
      const at = seed % file.length;
      return expectSoundImport(
        subject,
        Buffer.concat([file.subarray(0, at), Buffer.from(text), file.subarray(at + cut)]),
      );
    });
    await fc.assert(property, runs(40));
  },
  TIME_LIMIT,
);
