// The shop, with its code loaded through Vite, and Vite's own server for the browser's modules.
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const { values } = parseArgs({
  options: { port: { type: 'string', default: '3000' }, data: { type: 'string', default: '.data' } },
});

const vite = await createServer({
  appType: 'custom',
  logLevel: 'warn',
  server: { host: '127.0.0.1', port: 5173 },
  optimizeDeps: { entries: ['src/islands/boot.ts', 'src/islands/areas/*.tsx'] },
});
await vite.listen();
const origin = new URL(vite.resolvedUrls.local[0]).origin;
vite.config.server.origin = origin;

const { runServer } = await vite.ssrLoadModule('/src/server/cli/run-server.ts');
await runServer(
  { port: Number(values.port), host: '127.0.0.1', data: values.data, demo: true },
  {
    assets: { scripts: [`${origin}/src/islands/dev-boot.ts`], styleText: '', preloads: () => [], devOrigin: origin },
    loadRenderer: () => vite.ssrLoadModule('/src/server/pages/render-areas.tsx'),
    cache: false,
  },
);
