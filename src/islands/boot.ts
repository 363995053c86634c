import '../ui/tokens.css';
import { hydrate } from '@tanstack/react-query';
import { nextTask } from '../runtime/next-task.ts';
import { createObservers } from '../runtime/observers.ts';
import { createRuntime, startRuntime, type Runtime } from '../runtime/runtime.ts';
import { deliverEarlyInput } from '../ui/early-input.ts';
import { mountOverlay, prepareContainer } from './mount.tsx';
import { PAGE_STATE_ID, type PageState } from './page-state.ts';
import { reloadAfterDeploys } from './stale-code.ts';

const CONTAINER = '[data-forecourt]';

function adoptQueries({ queryClient }: Runtime, { queries }: PageState) {
  if (!queries) return;
  // The server has just checked that this page is current, unless it came out of the browser's history.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const dataUpdatedAt = visit?.type === 'back_forward' ? 1 : Date.now();
  for (const query of queries.queries) query.state.dataUpdatedAt = dataUpdatedAt;
  hydrate(queryClient, queries);
}

function mountLaterContainers(runtime: Runtime, mounted: Map<HTMLElement, Promise<() => void>>) {
  function reconcile() {
    for (const [element, unmount] of mounted) {
      if (element.isConnected) continue;
      mounted.delete(element);
      void unmount.then((run) => run());
    }
    for (const element of document.querySelectorAll<HTMLElement>(CONTAINER)) {
      if (!mounted.has(element))
        mounted.set(
          element,
          prepareContainer(element, runtime).then((show) => show()),
        );
    }
  }
  new MutationObserver(reconcile).observe(document.body, { childList: true, subtree: true });
  reconcile();
}

/** Runs in several short tasks, so that a slow phone keeps scrolling meanwhile. */
async function boot() {
  await nextTask();
  const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;
  const runtime = createRuntime(state.config, createObservers(state.config));
  reloadAfterDeploys();
  adoptQueries(runtime, state);
  await nextTask();

  // The server rendered with charts that had not started, so they start once its markup is adopted.
  const rendered = [...document.querySelectorAll<HTMLElement>(`${CONTAINER}[data-rendered]`)];
  const mounted = new Map(
    rendered.map((element) => [element, prepareContainer(element, runtime).then((show) => show())]),
  );
  await Promise.all(mounted.values());
  await nextTask();
  startRuntime(runtime);
  deliverEarlyInput();
  dispatchEvent(new Event('forecourt:started'));
  mountOverlay(runtime);
  if (rendered.length === 0) mountLaterContainers(runtime, mounted);
  await Promise.all(mounted.values());
  document.documentElement.dataset.forecourtReady = '';
}

void boot();
