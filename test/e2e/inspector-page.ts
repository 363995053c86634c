import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from './fixtures.ts';

// The handshake of Stately's page.
const PAGE = `<!doctype html><title>Inspector</title><link rel="icon" href="data:,"><script>
addEventListener('message', ({ data }) => window.noteInspected(JSON.stringify(data)));
opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

/** A stand-in for the Stately Inspector, which keeps all that the pages of a browser context send it. */
async function startInspectorPage() {
  const server = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(PAGE));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as any).port}/inspect`,
    close: () => void server.close().closeAllConnections(),
    async listenTo(context) {
      const messages: any[] = [];
      await context.exposeFunction('noteInspected', (text) => void messages.push(JSON.parse(text)));
      // The library sends when the browser is idle, which a headless one may never report.
      await context.addInitScript(() => Object.assign(window, { requestIdleCallback: (run) => setTimeout(run) }));
      return messages;
    },
  };
}

/** Tests with an `inspector`, and a `shop` that `spawn` starts with the setting that points at it. */
export const testWithInspector = (spawn) =>
  test.extend<object, { inspector: any; shop: any }>({
    inspector: [
      async ({}, use) => {
        const inspector = await startInspectorPage();
        await use(inspector);
        inspector.close();
      },
      { scope: 'worker' },
    ],
    shop: [
      async ({ inspector }, use) => {
        const shop = await spawn({ INSPECTOR_URL: inspector.url });
        await use(shop);
        await shop.close();
      },
      { scope: 'worker', timeout: 120_000 },
    ],
  });
