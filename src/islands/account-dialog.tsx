import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useRuntime } from '../runtime/context.ts';
import type { PageRouter } from '../runtime/navigation.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isBelow, pageBase } from './placement.ts';

const AREAS = ['auth', 'orders'] as const;

interface Opened {
  area: (typeof AREAS)[number];
  /** The path that the area's router starts at. */
  start: string;
}

const containerOf = (area: string): Element | null => document.querySelector(`[data-forecourt="${area}"]`);

/** Takes the links to an area whose page is on another origin, if orders are placed on this one. */
function routerFor(area: Opened['area'], { config }: Runtime, open: (opened: Opened) => void): PageRouter {
  const baseOf = (page: Opened['area'] | 'checkout'): URL => pageBase(config.pages[page], new URL(location.href));
  const isHere = (page: Opened['area'] | 'checkout'): boolean => baseOf(page).origin === location.origin;
  return {
    hasAddressBar: false,
    isFallback: true,
    address: () => baseOf(area),
    owns: (url) => isBelow(url, baseOf(area)) && !isHere(area) && (isHere('checkout') || !!containerOf('checkout')),
    go(url) {
      const onPage = containerOf(area);
      if (onPage) onPage.scrollIntoView();
      else open({ area, start: url.pathname + url.search });
    },
    preload: () => undefined,
  };
}

/**
 * Browsers keep storage by origin, so a login or a reorder made on Forecourt's own pages would never reach a host
 * page's cart. Those areas open over the page instead, in a container that is mounted like any other.
 */
export function AccountDialog(): ReactNode {
  const runtime = useRuntime();
  const [opened, setOpened] = useState<Opened>();

  useLayoutEffect(() => {
    const { navigation, config } = runtime;
    const routers = AREAS.map((area) => routerFor(area, runtime, setOpened));
    routers.forEach(navigation.addRouter);
    const stopListening = navigation.onFollow((url, isReplacing) => {
      const isInside = AREAS.some((area) => isBelow(url, pageBase(config.pages[area], url)));
      // A page that puts its own address right has not been asked for by the diner.
      if (!isInside && !isReplacing) setOpened(undefined);
    });
    return () => {
      routers.forEach(navigation.removeRouter);
      stopListening();
    };
  }, [runtime]);

  return (
    <Dialog open={Boolean(opened)} wide title={runtime.config.chain.name} onClose={() => setOpened(undefined)}>
      <div key={opened?.area} data-forecourt={opened?.area} data-start={opened?.start} />
    </Dialog>
  );
}
