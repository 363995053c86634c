import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const GLOBALS = [
  ...['window', 'document', 'location', 'history', 'navigator', 'fetch'],
  ...['addEventListener', 'removeEventListener', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  'MessageChannel',
];

/** Bundles page.ts. The function returned runs it on one page's globals, with module state of its own. */
export async function loadRuntime() {
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(new URL('page.ts', import.meta.url)), formats: ['cjs'] },
      // These touch no global of the page's.
      rolldownOptions: { external: [/^react/, /^use-/, 'valibot'], output: { codeSplitting: false } },
    },
  });
  const run = new Function('exports', 'require', ...GLOBALS, output[0].code);
  const require = createRequire(import.meta.url);
  return (window) => {
    const exports: any = {};
    run(exports, require, ...GLOBALS.map((name) => (name === 'window' ? window : window[name])));
    return exports;
  };
}
