import { startTransition, type ComponentType, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import type { Runtime } from '../runtime/runtime.ts';
import { ErrorPage } from './error-page.tsx';
import { Frame } from './frame.tsx';
import type { Container } from './island.ts';
import { loadArea } from './load-area.tsx';

export interface Mounted {
  routing?: Awaited<ReturnType<typeof loadArea>>['routing'];
  takeOff: () => void;
}

/** A container that is on the page, and the React root that draws it. */
export type Shown = Mounted & { root: Root };

export type Mount = (element: HTMLElement) => Promise<Mounted>;

let rootsMade = 0;

function report({ observers }: Runtime, error: unknown) {
  console.error(error);
  observers.reportError?.(error);
}

export function focusHeading(element: HTMLElement) {
  // A hidden menu keeps its heading, and until the next frame the focus too.
  const isDrawn = (each: Element | null): boolean => element.contains(each) && Boolean(each?.getClientRects().length);
  if ([document.activeElement, ...element.querySelectorAll('dialog[open]')].some(isDrawn)) return;
  const heading = [...element.querySelectorAll('h1')].find(isDrawn) ?? element;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Resolves once the view is on the page. */
function show(element: HTMLElement, view: ReactNode, runtime: Runtime, adoptMarkup: boolean): Promise<Root> {
  const { brand, onBrand } = runtime.config.chain.colors;
  element.classList.add('forecourt');
  element.style.setProperty('--fc-brand', brand);
  element.style.setProperty('--fc-on-brand', onBrand);

  const options = {
    identifierPrefix: element.dataset.rendered ?? `fc${++rootsMade}`,
    onCaughtError: (error: unknown) => report(runtime, error),
  };

  return new Promise((resolve) => {
    const onShown = () => resolve(root);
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

/** Loads a container's island and shows it. A failure stays inside the container. */
export async function mountContainer(
  element: HTMLElement,
  runtime: Runtime,
  readContainer = (given: Container): Container => given,
): Promise<Shown> {
  const { rendered, ...attributes } = element.dataset;
  try {
    const { element: view, routing } = await loadArea(readContainer(attributes as Container), runtime);
    routing?.onPathChange(() => {
      if (!routing.pageRouter.hasAddressBar) element.scrollIntoView();
      focusHeading(element);
    });
    const root = await show(element, view, runtime, rendered !== undefined);
    return {
      root,
      routing,
      takeOff() {
        if (routing) runtime.navigation.removeRouter(routing.pageRouter);
        root.unmount();
      },
    };
  } catch (error) {
    report(runtime, error);
    const root = await show(element, <ErrorPage />, runtime, false);
    return { root, takeOff: () => root.unmount() };
  }
}

export async function mountAbovePage(View: ComponentType, runtime: Runtime): Promise<void> {
  await show(document.body.appendChild(document.createElement('div')), <View />, runtime, false);
}
