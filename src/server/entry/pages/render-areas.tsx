import { renderToString } from 'react-dom/server';
import type { Transport } from '../../../api/clients.ts';
import { asRefusal } from '../../../domain/refusal.ts';
import type { SiteConfig } from '../../../domain/site/site-config.ts';
import { Frame } from '../../../islands/frame.tsx';
import type { Container, PageHead } from '../../../islands/island.ts';
import { loadArea } from '../../../islands/load-area.tsx';
import { createRuntime } from '../../../runtime/runtime.ts';

/** Renders a page's islands as a first visitor sees them: with the catalog, and nothing personal. */
export async function renderAreas(containers: Container[], url: URL, config: SiteConfig, transport: Transport) {
  const runtime = createRuntime(config, {}, transport);
  const areas = await Promise.all(containers.map((container) => loadArea(container, runtime, url)));

  let status = 200;
  let head: PageHead = {};
  const main = areas.find((area) => area.routing ?? area.prefetch);
  if (main) {
    try {
      const prefetched = main.routing ? main.routing.prefetch(url) : main.prefetch?.(runtime);
      if (!prefetched) status = 404;
      head = (await prefetched) ?? {};
    } catch (error) {
      // The browser asks again, and its view explains any failure. No reply at all means that the API is elsewhere.
      const { status: answered } = asRefusal(error);
      if (answered !== 0) status = answered === 404 ? 404 : 503;
    }
  }

  // Only successes reach the browser, so the markup must not show a failure either.
  runtime.queryClient.removeQueries({ predicate: ({ state }) => state.status !== 'success' });
  const markup = areas.map(({ element }, index) =>
    renderToString(<Frame runtime={runtime}>{element}</Frame>, { identifierPrefix: `r${index}` }),
  );
  const queries = runtime.queryClient.getQueriesData({ predicate: ({ state }) => state.status === 'success' });
  runtime.queryClient.clear();
  return { status, head, markup, queries };
}
