// Builds the server and the browser's files into dist/.
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { BUILD_MARK } from './set-up.js';

const quick = process.argv.includes('--quick');

async function precompress(folder) {
  for (const name of await readdir(folder)) {
    if (!/\.(js|css|svg|json)$/.test(name)) continue;
    const bytes = await readFile(`${folder}/${name}`);
    await writeFile(`${folder}/${name}.gz`, gzipSync(bytes, { level: 9 }));
    const params = { [constants.BROTLI_PARAM_QUALITY]: quick ? 1 : 11 };
    await writeFile(`${folder}/${name}.br`, brotliCompressSync(bytes, { params }));
  }
}

process.env.NODE_ENV = 'production';
await build({ logLevel: 'warn', build: { ssr: true } });
await build({ logLevel: 'warn' });
if (existsSync('scripts/demo-pictures.js')) await import('./demo-pictures.js');
for (const folder of ['dist/client/assets', 'dist/client/demo']) if (existsSync(folder)) await precompress(folder);
await writeFile(BUILD_MARK, '');
