import type { PageRouter } from '../runtime/navigation.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Mount, Mounted } from './mount.tsx';

const STEPS = ['store', 'checkout', 'confirmation'];

/**
 * Where one host page has all the steps, an order's status takes the place of the menu and the checkout, until a link
 * leads to one of them again, or a logout makes the order somebody else's.
 */
export function takeTurns({ navigation, session }: Runtime, mount: Mount): Mount {
  const steps = new Map<HTMLElement, Mounted>();
  let isShowingStatus = false;
  const isStatus = (element: HTMLElement): boolean => element.dataset.forecourt === 'confirmation';

  async function mountStep(element: HTMLElement): Promise<void> {
    const step = await mount(element);
    steps.set(element, step);
    if (!isStatus(element) || step.routing?.pageRouter.hasAddressBar) return;
    step.routing?.onPathChange(() => showStatus(element));
  }

  function showStatus(status: HTMLElement): void {
    isShowingStatus = true;
    for (const [element, { routing, takeOff }] of steps) {
      if (!routing || isStatus(element)) continue;
      takeOff();
      const go = (url: URL): void => void startOver().then(() => navigation.navigate(url.href));
      const standIn: PageRouter = { ...routing.pageRouter, hasAddressBar: false, go };
      navigation.addRouter(standIn);
      steps.set(element, { takeOff: () => navigation.removeRouter(standIn) });
    }
    status.scrollIntoView();
  }

  async function startOver(): Promise<void> {
    isShowingStatus = false;
    for (const step of steps.values()) step.takeOff();
    await Promise.all([...steps.keys()].map(mountStep));
  }

  session.on('session.ended', () => isShowingStatus && void startOver());

  return async (element) => {
    if (!STEPS.includes(element.dataset.forecourt ?? '')) return mount(element);
    await mountStep(element);
    return {
      takeOff() {
        steps.get(element)?.takeOff();
        steps.delete(element);
      },
    };
  };
}
