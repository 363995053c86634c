import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true }).map((name) => join('docs', name));
const pages = ['README.md', ...inDocs.filter((path) => path.endsWith('.md'))];
const proseOf = (page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|<img src=")(?!\w+:)([^)"#]*)(?:#([^)]*))?[)"]/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const leadsNowhere = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(pages.flatMap(linksOf).filter(leadsNowhere)).toEqual([]);
});

test("the README lists every page but the charts', which have their own list", () => {
  const listed = ['README.md', 'docs/machines/README.md'].flatMap(linksOf).map(({ target }) => target);
  expect(pages.filter((page) => !listed.includes(page))).toEqual(['README.md']);
});
