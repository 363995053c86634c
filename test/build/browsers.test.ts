import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import viteConfig from '../../vite.config.ts';

test('the build is made for the browsers that the README supports', () => {
  const [, stated] = /It supports (.+?) and later/s.exec(readFileSync('README.md', 'utf8'))!;
  const { build } = viteConfig({ command: 'build', mode: 'production' });
  expect(build.target).toEqual(stated.toLowerCase().replace(/\s/g, '').split(','));
});
