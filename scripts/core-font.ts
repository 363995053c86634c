import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FONT = '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}\u00a0·×½°¢©®™–—‘’“”…•−áàâäçéèêíîïñóôöúü`;
const SUBSET = { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'] } as const;

/**
 * A Vite plug-in that provides `core-font.woff2`: what nearly every page needs of the typeface. It stays under 14 kB,
 * which a new connection delivers in one round trip.
 */
export const coreFont: Plugin = {
  name: 'forecourt:core-font',
  async config() {
    const whole = await readFile(createRequire(import.meta.url).resolve(FONT));
    const file = resolve('.cache/figtree-core.woff2');
    await mkdir('.cache', { recursive: true });
    await writeFile(file, await subsetFont(whole, CHARACTERS, SUBSET));
    return { resolve: { alias: { 'core-font.woff2': file } } };
  },
};
