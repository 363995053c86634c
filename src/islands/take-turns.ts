import type { PageRouter } from '../runtime/navigation.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { forgetShownStatus, rememberShownStatus, statusBeforeReload } from '../runtime/shown-status.ts';
import type { Mount, Mounted } from './mount.tsx';

const STEPS = ['store', 'checkout', 'confirmation'];

/**
 * Where one host page has all the steps, an order's status takes the place of the menu and the checkout, until a link
 * leads to one of them again, or a logout makes the order somebody else's. A reload brings the status back.
 */
export function takeTurns({ navigation, session, links }: Runtime, mount: Mount): Mount {
  const steps = new Map<HTMLElement, Mounted>();
  const firstMounts: Promise<void>[] = [];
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
    rememberShownStatus(steps.get(status)?.routing?.pageRouter.address());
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
    forgetShownStatus();
    for (const step of steps.values()) step.takeOff();
    await Promise.all([...steps.keys()].map(mountStep));
  }

  async function restoreStatus(): Promise<void> {
    const shown = statusBeforeReload();
    if (!shown) return forgetShownStatus();
    // Only a step that is mounted can give way.
    await Promise.all(firstMounts);
    const address = links.confirmation(shown.id, shown.token);
    if (navigation.isKeptInMemory(address)) navigation.follow(address, true);
  }

  session.on('session.ended', () => isShowingStatus && void startOver());

  return async (element) => {
    if (!STEPS.includes(element.dataset.forecourt ?? '')) return mount(element);
    const mounting = mountStep(element);
    firstMounts.push(mounting);
    await mounting;
    if (isStatus(element)) await restoreStatus();
    return {
      takeOff() {
        steps.get(element)?.takeOff();
        steps.delete(element);
      },
    };
  };
}
