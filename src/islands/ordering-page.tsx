// On Forecourt's own pages the menu, the checkout and the status follow each other within one page, which keeps its
// code, its charts and the cart. Each address also loads as a page of its own, and does so whenever this cannot serve.
import { useLayoutEffect } from 'react';
import { mayShowCheckout } from '../runtime/menu-page.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Frame } from './frame.tsx';
import type { Container } from './island.ts';
import { loadArea } from './load-area.tsx';
import { focusHeading, type Shown } from './mount.tsx';
import { isBelow } from './placement.ts';

const CHECKOUT: Container = { forecourt: 'checkout', basename: '/checkout' };
const STATUS: Container = { forecourt: 'confirmation', basename: '/history' };

const loadCheckout = (): void => void import('./areas/checkout.tsx').catch(() => undefined);

/** Resolves once the sheet is there. It does not apply yet. */
function fetchStyles(href: string): Promise<HTMLLinkElement> {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, media: 'not all' });
    link.onload = () => resolve(link);
    link.onerror = () => reject(new Error('The styles did not load.'));
    document.head.append(link);
  });
}

/** Applies the sheet once the last view has gone, which would otherwise be styled all over again. */
function AppliedStyles({ link }: { link?: HTMLLinkElement }): undefined {
  useLayoutEffect(() => {
    if (link && link.media !== 'all') link.setAttribute('media', 'all');
  }, [link]);
}

/** The areas that this page may show, going by its first. */
function areasAfter(first: Container, { config }: Runtime): Container[] {
  if (first.forecourt !== 'store') return [CHECKOUT, STATUS];
  return mayShowCheckout(config) ? [first, CHECKOUT, STATUS] : [first];
}

/** `styleUrl` names the styles of all three areas. The development server has no such sheet, and needs none. */
export function keepOrderingInPage(runtime: Runtime, element: HTMLElement, mounted: Shown, styleUrl?: string): void {
  const { navigation, app } = runtime;
  const { rendered: _rendered, ...first } = element.dataset as Container & DOMStringMap;
  const page = document.documentElement;
  const here = (): URL => new URL(location.href);
  const areaAt = (url: URL): Container | undefined =>
    areasAfter(first, runtime).find(({ basename = '' }) => isBelow(url, new URL(basename, location.origin)));

  const styles = styleUrl ? fetchStyles(styleUrl) : undefined;
  styles?.catch(() => undefined);
  let { routing } = mounted;
  let addressed = first.forecourt;
  let moves = Promise.resolve();

  /** The view stays as it is until the next takes its place. */
  function leave(): void {
    if (!routing) return;
    navigation.removeRouter(routing.pageRouter);
    routing.stopFollowing();
    routing = undefined;
  }

  async function show(area: Container): Promise<void> {
    leave();
    const [loaded, link] = await Promise.all([loadArea(area, runtime), styles]);
    routing = loaded.routing;
    routing?.onPathChange(() => focusHeading(element));
    // The cart itself shows what was added.
    for (const { id, kind } of app.getSnapshot().context.toasts)
      if (kind === 'success') app.send({ type: 'toast.ended', id });
    await new Promise<void>((onShown) =>
      mounted.root.render(
        <Frame key={area.forecourt} runtime={runtime} onShown={onShown}>
          <AppliedStyles link={link} />
          {loaded.element}
        </Frame>,
      ),
    );
    focusHeading(element);
    page.dataset.forecourtReady = '';
    if (area === CHECKOUT) import('./areas/confirmation.tsx').catch(() => undefined);
  }

  function followAddress(): void {
    const area = areaAt(here());
    if (area?.forecourt === addressed) return;
    leave();
    if (!area) return location.reload();
    element.dataset.forecourt = addressed = area.forecourt;
    delete page.dataset.forecourtReady;
    moves = moves.then(() => show(area)).catch(() => location.reload());
  }

  navigation.addRouter({
    hasAddressBar: false,
    isFallback: true,
    address: here,
    owns: (url) => (areaAt(url)?.forecourt ?? addressed) !== addressed,
    go(url, replace) {
      leave();
      // The area's router will not note where it is left, so Back must not find a place that it noted earlier.
      history.replaceState(null, '');
      history[replace ? 'replaceState' : 'pushState'](null, '', url);
      followAddress();
    },
    preload: (url) => areaAt(url) === CHECKOUT && loadCheckout(),
  });
  // The processor is free while an edit is on its way.
  if (areasAfter(first, runtime).includes(CHECKOUT))
    runtime.order.on('edit.queued', () => window.requestIdleCallback?.(loadCheckout));
  // Ahead of the area's own router, which would take another area's address for a missing page.
  addEventListener('popstate', followAddress, { capture: true });
  followAddress();
}
