import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import type { Runtime } from '../runtime/runtime.ts';
import { ErrorPage } from './error-page.tsx';
import { Frame } from './frame.tsx';
import type { Container } from './island.ts';
import { loadArea } from './load-area.tsx';
import { Overlay } from './overlay.tsx';
import { claimPage } from './placement.ts';

let rootsMade = 0;
const orderingAreas = new Set<() => void>();

/** Where one host page has all the steps, the status takes the place of the menu and the checkout. */
function endOrdering() {
  for (const takeOff of orderingAreas) takeOff();
}

function report({ observers }: Runtime, error: unknown) {
  console.error(error);
  observers.reportError?.(error);
}

function focusHeading(element: HTMLElement) {
  const heading = element.querySelector('h1') ?? element;
  if (element.querySelector('dialog[open]') || element.contains(document.activeElement)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Resolves once the view is on the page, with the way to take it off. */
function show(element: HTMLElement, view: ReactNode, runtime: Runtime, adoptMarkup: boolean): Promise<() => void> {
  const { brand, onBrand } = runtime.config.chain.colors;
  element.classList.add('forecourt');
  element.style.setProperty('--fc-brand', brand);
  element.style.setProperty('--fc-on-brand', onBrand);

  const options = {
    identifierPrefix: element.dataset.rendered ?? `fc${++rootsMade}`,
    onCaughtError: (error: unknown) => report(runtime, error),
  };

  return new Promise((resolve) => {
    const onShown = () => resolve(() => root.unmount());
    const tree = (
      <Frame runtime={runtime} onShown={onShown}>
        {view}
      </Frame>
    );
    let root: Root;
    // As a transition, the markup is adopted in slices, between which the page scrolls and takes taps.
    if (adoptMarkup) startTransition(() => void (root = hydrateRoot(element, tree, options)));
    else (root = createRoot(element, options)).render(tree);
  });
}

/** Loads a container's island. The function returned shows it; a failure stays inside the container. */
export async function prepareContainer(element: HTMLElement, runtime: Runtime): Promise<() => Promise<() => void>> {
  const { rendered, ...attributes } = element.dataset;
  try {
    const { config, navigation } = runtime;
    const given = attributes as Container;
    const container = config.origin ? claimPage(given, config, new URL(location.href)) : given;
    const { element: view, routing } = await loadArea(container, runtime);
    routing?.onPathChange(() => {
      if (!routing.pageRouter.hasAddressBar) {
        if (container.forecourt === 'confirmation') endOrdering();
        element.scrollIntoView();
      }
      focusHeading(element);
    });
    return async () => {
      const unmount = await show(element, view, runtime, rendered !== undefined);
      function takeOff() {
        orderingAreas.delete(takeOff);
        if (routing) navigation.removeRouter(routing.pageRouter);
        unmount();
      }
      if (['store', 'checkout'].includes(container.forecourt)) orderingAreas.add(takeOff);
      return takeOff;
    };
  } catch (error) {
    report(runtime, error);
    return () => show(element, <ErrorPage />, runtime, false);
  }
}

export function mountOverlay(runtime: Runtime): void {
  void show(document.body.appendChild(document.createElement('div')), <Overlay />, runtime, false);
}
