// Makes the style sheets that are served from the one that Vite builds.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { transform } from 'lightningcss';

const AREAS = 'src/islands/areas/';
const ON_ANY_PAGE = ['src/islands/boot.ts', `${AREAS}consent.tsx`];

/** These can follow each other within one page. */
const ORDERING = ['store.tsx', 'checkout.tsx', 'confirmation.tsx'];

const rewrite = (sheet, options) =>
  transform({ filename: 'style.css', code: Buffer.from(sheet), minify: true, ...options }).code.toString();

const remsAs = (unit, scale) => (length) => (length.unit === 'rem' ? { unit, value: length.value * scale } : undefined);

/** A host page may set its own root font size, so its copy of the styles is in pixels. */
export function hostStyles(sheet) {
  // Media queries follow the browser's font size and not the page's, and there an `em` says the same as a `rem`.
  const MediaQuery = (query) => JSON.parse(JSON.stringify(query), (_, value) => remsAs('em', 1)(value ?? {}) ?? value);
  return rewrite(rewrite(sheet, { visitor: { MediaQuery } }), { visitor: { Length: remsAs('px', 16) } });
}

/** What one of our own pages inlines: the sheet, without the rules of the classes that its code never names. */
export function pageStyles(sheet, code) {
  const classes = new Set();
  const Selector = (parts) => parts.forEach(({ type, name }) => type === 'class' && classes.add(name));
  rewrite(sheet, { visitor: { Selector } });

  function isUnused(name) {
    // The map library puts its class names together as it runs.
    if (name.startsWith('leaflet-')) return !code.includes('leaflet-');
    // Generated names start so (see vite.config.ts). The server's own markup may use any other.
    return /^fc[\w-]{6}$/.test(name) && !code.includes(name);
  }

  return rewrite(sheet, {
    unusedSymbols: [...classes].filter(isUnused),
    visitor: {
      // Undoing a host's styles is slow, as it sets every property of every element, and here there are none.
      Declaration: { all: () => [] },
      Url: (link) => ({ ...link, url: link.url.replace(/^\.\//, '/assets/') }),
    },
  });
}

/** The files that those sources can come to load, short of another area's. */
function filesReached(manifest, sources) {
  const reached = new Set(sources);
  for (const source of reached) {
    const { imports = [], dynamicImports = [] } = manifest[source] ?? {};
    for (const next of [...imports, ...dynamicImports.filter((lazy) => !lazy.startsWith(AREAS))]) reached.add(next);
  }
  return [...reached].flatMap((source) => manifest[source]?.file ?? []);
}

export async function writeStyles(folder) {
  const read = (path) => readFile(`${folder}/${path}`, 'utf8');
  const manifest = JSON.parse(await read('.vite/manifest.json'));
  const { file } = manifest['style.css'];
  const sheet = await read(file);
  await writeFile(`${folder}/${file.replace(/\.css$/, '.host.css')}`, hostStyles(sheet));

  async function stylesOf(areas) {
    const files = filesReached(manifest, [...ON_ANY_PAGE, ...areas.map((area) => AREAS + area)]);
    return pageStyles(sheet, (await Promise.all(files.map(read))).join());
  }

  await mkdir(`${folder}/page-styles`);
  for (const area of await readdir(AREAS))
    await writeFile(`${folder}/page-styles/${area.replace(/\.tsx$/, '.css')}`, await stylesOf([area]));

  // It comes on top of a page's own styles, which have declared the typeface.
  const ordering = rewrite(await stylesOf(ORDERING), { visitor: { Rule: { 'font-face': () => [] } } });
  const entry = { file: `assets/ordering-${createHash('sha256').update(ordering).digest('hex').slice(0, 8)}.css` };
  await writeFile(`${folder}/${entry.file}`, ordering);
  await writeFile(`${folder}/.vite/manifest.json`, JSON.stringify({ ...manifest, 'ordering.css': entry }));
}
