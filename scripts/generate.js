// Writes the generated files; with --check, fails if one of them is stale.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { apiTypes } from './api-types.js';

const checking = process.argv.includes('--check');

for (const [path, text] of await apiTypes()) {
  if ((await readFile(path, 'utf8').catch(() => '')) === text) continue;
  if (checking) {
    console.error(`${path} is stale: run npm run generate`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
    console.log(`wrote ${path}`);
  }
}
