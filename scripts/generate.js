// Writes the generated files and removes those that have lost their source; with --check, fails instead.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { apiTypes } from './api-types.js';
import { chartPages } from './chart-pages.js';

const checking = process.argv.includes('--check');
const files = new Map([...(await apiTypes()), ...chartPages()]);

function complain(problem) {
  console.error(`${problem}: run npm run generate`);
  process.exitCode = 1;
}

for (const [path, text] of files) {
  if ((await readFile(path, 'utf8').catch(() => '')) === text) continue;
  if (checking) complain(`${path} is stale`);
  else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
    console.log(`wrote ${path}`);
  }
}

for (const folder of new Set([...files.keys()].map(dirname))) {
  for (const name of await readdir(folder).catch(() => [])) {
    const path = `${folder}/${name}`;
    if (files.has(path) || name.startsWith('.')) continue;
    if (checking) complain(`${path} has no source`);
    else {
      await rm(path);
      console.log(`removed ${path}`);
    }
  }
}
