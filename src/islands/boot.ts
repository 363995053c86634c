import '../ui/tokens.css';
import { storeQuery } from '../api/catalog-queries.ts';
import { afterFirstTap } from '../runtime/first-tap.ts';
import { nextTask } from '../runtime/next-task.ts';
import { createObservers } from '../runtime/observers.ts';
import { enterStore } from '../runtime/order.ts';
import { createRuntime, startRuntime, type Runtime } from '../runtime/runtime.ts';
import { chooseStore } from '../runtime/use-menu.ts';
import { deliverEarlyInput } from '../ui/early-input.ts';
import { mountAbovePage, mountContainer, type Mount, type Mounted, type Shown } from './mount.tsx';
import { Overlay } from './overlay.tsx';
import { PAGE_STATE_ID, type PageState } from './page-state.ts';
import { reloadAfterDeploys } from './stale-code.ts';

const CONTAINER = '[data-forecourt]';

function adoptQueries({ queryClient }: Runtime, { queries = [] }: PageState) {
  // The server has just checked that this page is current, unless it came out of the browser's history.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const updatedAt = visit?.type === 'back_forward' ? 1 : Date.now();
  for (const [queryKey, data] of queries) queryClient.setQueryData(queryKey, data, { updatedAt });
}

/**
 * A store's page is locked until it has its cart, so it starts the charts at once, and the cart comes while the markup
 * is adopted. Its views show nothing of the charts before `useHydrated`. Answers whether this is such a page.
 */
function startAtStore(runtime: Runtime, main: HTMLElement | undefined): boolean {
  const store = runtime.queryClient.getQueryData(storeQuery(runtime.api, main?.dataset.store ?? '').queryKey);
  if (!store) return false;
  chooseStore(runtime, store);
  enterStore(runtime, store);
  startRuntime(runtime);
  return true;
}

function mountLaterContainers(mount: Mount, mounted: Map<HTMLElement, Promise<Mounted>>): void {
  function reconcile() {
    for (const [element, mounting] of mounted) {
      if (element.isConnected) continue;
      mounted.delete(element);
      void mounting.then(({ takeOff }) => takeOff());
    }
    for (const element of document.querySelectorAll<HTMLElement>(CONTAINER)) {
      if (!mounted.has(element)) mounted.set(element, mount(element));
    }
  }
  new MutationObserver(reconcile).observe(document.body, { childList: true, subtree: true });
  reconcile();
}

/** The code of the likely next screens, and the pictures that are just out of sight. */
function fetchWhatFollows(): void {
  const template = document.querySelector<HTMLTemplateElement>('template#forecourt-next');
  template?.replaceWith(document.importNode(template.content, true));
  document.documentElement.dataset.forecourtTapped = '';
}

/** The first tap fetches the way to the page's next area. So does Back or Forward, which may lead to one. */
function prepareNextArea(runtime: Runtime, { ordering }: PageState, element?: HTMLElement, shown?: Shown): void {
  if (!ordering || !element || !shown) return;
  new Promise<void>((resolve) => {
    afterFirstTap(resolve);
    addEventListener('popstate', () => resolve());
  })
    .then(() => import('./ordering-page.tsx'))
    .then(({ keepOrderingInPage }) => keepOrderingInPage(runtime, element, shown, ordering.styleUrl))
    .catch(() => undefined);
}

/** Runs in several short tasks, so that a slow phone keeps scrolling meanwhile. */
async function boot() {
  await nextTask();
  const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;
  // Ahead of the observers, whose downloads matter less.
  afterFirstTap(fetchWhatFollows);
  const runtime: Runtime = createRuntime(
    state.config,
    createObservers(state.config, (notice) => runtime.notify(notice)),
  );
  const hostCode = state.config.origin ? import('./host-page.ts') : undefined;
  reloadAfterDeploys();
  adoptQueries(runtime, state);
  const rendered = [...document.querySelectorAll<HTMLElement>(`${CONTAINER}[data-rendered]`)];
  await nextTask();
  const hasStarted = startAtStore(runtime, rendered.at(-1));
  await nextTask();

  const mount = (element: HTMLElement): Promise<Shown> => mountContainer(element, runtime);
  const mounted = new Map(rendered.map((element) => [element, mount(element)]));
  const shown = await Promise.all(mounted.values());
  prepareNextArea(runtime, state, rendered.at(-1), shown.at(-1));
  await nextTask();
  // The server rendered with charts that had not started, so elsewhere they start once its markup is adopted.
  if (!hasStarted) startRuntime(runtime);
  deliverEarlyInput();
  void mountAbovePage(Overlay, runtime);
  const mountOnHost = await (await hostCode)?.prepareHostPage(runtime);
  if (rendered.length === 0) mountLaterContainers(mountOnHost ?? mount, mounted);
  await Promise.all(mounted.values());
  document.documentElement.dataset.forecourtReady = '';
}

void boot();
