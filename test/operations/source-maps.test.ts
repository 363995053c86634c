import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { expect, test } from 'vitest';

const ASSETS = 'dist/client/assets';
const scripts = readdirSync(ASSETS)
  .filter((name) => name.endsWith('.js'))
  .map((name) => ({ name, text: readFileSync(`${ASSETS}/${name}`, 'utf8') }));

test('no source map is among the files that are served or packed, and no script names one', () => {
  expect(readdirSync('dist', { recursive: true }).filter((path) => path.includes('.map'))).toEqual([]);
  expect(scripts.filter(({ text }) => text.includes('sourceMappingURL=')).map(({ name }) => name)).toEqual([]);
});

// The build takes a chart's descriptions out, and puts a line before each script.
test.each([
  ['placedElsewhere:', 'machines/payment.ts'],
  ['`template#forecourt-next`', 'src/islands/boot.ts'],
])('the map leads from %s in a script to its line in %s', (words, file) => {
  const { name, text } = scripts.find((script) => script.text.includes(words))!;
  const before = text.slice(0, text.indexOf(words)).split('\n');
  const map = new SourceMap(JSON.parse(readFileSync(`source-maps/${name}.map`, 'utf8')));
  const { originalSource, originalLine }: any = map.findEntry(before.length - 1, before.at(-1)!.length);
  expect(originalSource).toContain(file);
  expect(readFileSync(file, 'utf8').split('\n')[originalLine]).toContain(words.replaceAll('`', "'"));
});
