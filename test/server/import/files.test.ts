import { Readable } from 'node:stream';
import { deflateRawSync } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseSource, readUpTo } from '../../../src/server/entry/import/files/read-source.ts';
import { LIMITS, MEGABYTE } from '../../../src/server/entry/import/limits.ts';
import { workbook } from '../../support/import.ts';

const read = (content) => parseSource(Buffer.from(content));
const cellsOf = async (content) => ((await read(content)) as any).sheets[0].rows.map(({ cells }) => cells);

async function workbookWith(rowsXml) {
  const parts = unzipSync(await workbook({ Sheet: [['x']] }));
  return zipSync({
    ...parts,
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rowsXml}</sheetData></worksheet>`),
  });
}

test.each([
  ['', 'is empty'],
  ['%PDF-1.7', 'is a PDF'],
  [[0xd0, 0xcf, 0x11, 0xe0], 'old .xls'],
  ['<html><table>', 'HTML or XML'],
  ['id,zip\n1,\0', 'not a text file'],
  ['id,name\n1,ok\n2,"Open\n3,x', 'Row 3 opens a quote'],
  ['[{"id": 1}\n{"id": 2}]', 'not valid at line 2'],
  ['[{"price": 1,\n"price": 2}]', 'Line 2 gives the key "price" a second time'],
  ['[{"id": 1},\n{"id": 2', 'line 2: close brace expected at the end of the file'],
  ['{"id": 1}\n\n{"id": two}', 'line 3: invalid symbol at "two"'],
  ['PK\x03\x04 and no more', /damaged|not an XLSX/],
])('%j is refused with its cause', async (content, reason) => {
  await expect(read(content)).rejects.toThrow(reason);
});

test.each([
  ['rows', () => '1,2\n'.repeat(LIMITS.rows * 3)],
  ['columns', () => 'a,'.repeat(LIMITS.columns + 1)],
  ['characters', () => `a,b\n1,${'x'.repeat(LIMITS.rowCharacters + 9)}`],
  ['nested', () => '['.repeat(100_000)],
  ['cells', () => workbookWith('<row r="900000"><c r="ZZ900000"><v>1</v></c></row>')],
])('a file past the limit on %s is refused', async (unit, make) => {
  await expect(read(await make())).rejects.toThrow(new RegExp(`limit.*${unit}|${unit}.*limit`));
});

test('a stream is cut off at the limit', async () => {
  const endless = Readable.from(
    (function* () {
      for (;;) yield Buffer.alloc(MEGABYTE);
    })(),
  );
  await expect(readUpTo(2 * MEGABYTE, endless)).rejects.toThrow('limit of 2 MB');
});

test('a workbook that unpacks past the limit is refused, whatever size it claims', async () => {
  const megabyte = deflateRawSync(Buffer.alloc(MEGABYTE), { finishFlush: 2 });
  const packed = Buffer.concat(Array(LIMITS.unpackedBytes / MEGABYTE + 50).fill(megabyte));
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': packed }, { level: 0 }));
  const [METHOD_AT, DEFLATE] = [8, 8];
  zip.writeUInt16LE(DEFLATE, METHOD_AT);
  await expect(read(zip)).rejects.toThrow('unpacks to more than the limit of 200 MB');
}, 60_000);

test("a workbook's errors are not taken for blanks, nor its times for dates", async () => {
  const broken = await workbookWith('<row r="1"><c r="A1" t="e"><f>B9</f><v>#REF!</v></c></row>');
  expect(await cellsOf(broken)).toEqual([['#REF!']]);
  const timed = await workbook({ Sheet: [[{ value: 6.5 / 24, format: 'h:mm' }, 0.1 + 0.2]] });
  expect(await cellsOf(timed)).toEqual([['06:30', '0.3']]);
});

test('rows are numbered as a spreadsheet numbers them', async () => {
  const { sheets } = (await read('a,b\n\n"two\nlines",1\n,\n\n2,3')) as any;
  expect(sheets[0].rows.map(({ number }) => number)).toEqual([1, 3, 6]);
});

test('delimited text may hold stray quotes, guarded zeros and a stated separator', async () => {
  expect(await cellsOf('sep=|\nname|zip\n12" pie, hot|="02108"')).toEqual([
    ['sep=', ''],
    ['name', 'zip'],
    ['12" pie, hot', '02108'],
  ]);
});

test.each(['[{"a": "//"}, // one\n{"a": 2,}, /* two */]', '{"a": "//"}\r\n\r\n{"a": 2}\r\n'])(
  'JSON as people write it: %j',
  async (text) => {
    expect(await read(text)).toEqual({ json: [{ a: '//' }, { a: 2 }] });
  },
);

test.each(['Jalapeño', 'Coke®', 'Joe’s', 'Cañon'])('%s is read alike in each encoding', async (name) => {
  const text = `name,price\n${name},2`;
  const files = [
    Buffer.from(text),
    Buffer.from(text.replace('’', '\x92'), 'latin1'),
    ...[text, `\ufeff${text}`].flatMap((each) => [Buffer.from(each, 'utf16le'), Buffer.from(each, 'utf16le').swap16()]),
  ];
  for (const file of files) expect((await cellsOf(file)).flat()).toEqual(['name', 'price', name, '2']);
});

test('an error keeps its place past the last value of a sheet', async () => {
  const file = await workbookWith(
    `<row r="1"><c r="A1"><v>1</v></c></row><row r="3"><c r='B3' t='e'><!-- was B9 --><v>#REF!</v></c></row>`,
  );
  expect(await cellsOf(file)).toEqual([['1'], ['', '#REF!']]);
});
