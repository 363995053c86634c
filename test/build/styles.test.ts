import { expect, test } from 'vitest';
import { hostStyles, pageStyles } from '../../scripts/styles.js';

test('a page keeps the general rules and those of the classes that its code names, in order', () => {
  const sheet = [
    '.fcUnused{top:0}',
    '.forecourt .fc-hidden{top:0}',
    '.leaflet-pane{top:0}',
    '@media (width>=9rem){.fcUnused,.fcUsed-1{top:0}}',
    '@media print{.fcUnused{top:0}}',
    '.fcUsed-1:after{content:"}"}',
  ].join('');
  const page = pageStyles(sheet, 'const card = "fcUsed-1"');
  expect(page).toBe(
    '.forecourt .fc-hidden{top:0}@media (width>=9rem){.fcUnused,.fcUsed-1{top:0}}.fcUsed-1:after{content:"}"}',
  );
  expect(pageStyles(sheet, '"leaflet-" + name')).toContain('.leaflet-pane{top:0}');
});

test("a page's styles find their files, and undo no host's", () => {
  expect(pageStyles('a{all:revert}b{background:url(./b.png)}i:after{content:"url(./ all:revert"}', '')).toBe(
    'b{background:url(/assets/b.png)}i:after{content:"url(./ all:revert"}',
  );
});

test("a host page's styles are in pixels, except in media queries and text", () => {
  const sheet = '@media (width>=40rem){a{--gap:.5rem;top:calc(1rem + var(--gap));left:-2rem;content:"1rem"}}';
  expect(hostStyles(sheet)).toBe(
    '@media (width>=40em){a{--gap:8px;top:calc(16px + var(--gap));content:"1rem";left:-32px}}',
  );
});
