import { expect, test } from 'vitest';
import { pageTable } from '../../src/server/entry/pages/page-table.ts';
import { sharedAddress } from '../../src/server/entry/pages/shared-address.ts';
import { usedStyles } from '../../src/server/entry/pages/used-styles.ts';

const pages = pageTable({ chain: { megaMenu: [], termsUrl: '/terms' } } as any);

test.each([
  ['/store/:store', '/store/main', '/store/main'],
  ['/store/:store', '/store/main?utm_source=mail&gclid=1', '/store/main'],
  ['/store/:store', '/store/main?utm_source=mail&q=cola', undefined],
  ['/find-a-store', '/find-a-store?ordernow=true&fbclid=1', '/find-a-store?ordernow=true'],
  ['/find-a-store', '/find-a-store?address=1+Elm+St', undefined],
  ['/checkout', '/checkout/a-1?step=payment', '/checkout/any?step=payment'],
  ['/checkout', '/checkout/a-1', undefined],
  ['/checkout', '/checkout/a-1/more', undefined],
  ['/history/*', '/history/a-1?token=secret', '/history/any?token=any'],
  ['/auth', '/auth/confirm?resetCode=secret', undefined],
])('on route %s, the page of %s is cached as %s', (route, address, shared) => {
  expect(
    sharedAddress(
      pages.find(({ paths }) => paths.includes(route))!,
      address,
    ),
  ).toBe(shared);
});

test('a page keeps the general rules and those of the classes that its code names, in order', () => {
  const kept = [
    '.forecourt .fc-hidden{top:0}',
    '@media (width>=9rem){.fcUnused,.fcUsed-1{top:0}}',
    '.fcUsed-1:after{content:"}"}',
  ];
  const sheet = [
    '.fcUnused{top:0}',
    kept[0],
    '.leaflet-pane{top:0}',
    kept[1],
    '@media print{.fcUnused{top:0}}',
    kept[2],
  ];
  expect(usedStyles(sheet.join(''), 'const card = "fcUsed-1"')).toBe(kept.join(''));
});
