// The search for the best deals, timed inside this process. It is TypeScript, so it is bundled as the server is.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const OUT = new URL('../../.cache/bench-offers/', import.meta.url);

export async function offerRows({ quick }) {
  const ssr = fileURLToPath(new URL('offers/measure.ts', import.meta.url));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { ssr, outDir: fileURLToPath(OUT), target: 'node20' },
  });
  return (await import(new URL('measure.js', OUT).href)).measureOffers({ quick });
}
