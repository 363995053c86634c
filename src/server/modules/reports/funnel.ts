// How far each cart has got. Steps are gathered in memory and written together, so that none makes a diner wait.
import type { StoreProfile } from '../../../domain/generated/order-api.ts';
import { businessDay, type StoreClock } from '../../../domain/reports/business-day.ts';
import { FUNNEL_STEPS, type FunnelStep } from '../../../domain/reports/funnel-lines.ts';
import { perShop, type Services } from '../../infra/services.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { addEntries, funnelEntry, readFunnelSteps, type EntryPlace } from './entries.ts';
import { addToPages, lockBooks } from './pages.ts';

export interface Progress {
  cart: EntryPlace;
  steps: number;
}

const unwritten = perShop(() => new Map<string, Progress>());

/** A step implies those before it. */
export function noteStep(
  services: Services,
  cartId: string,
  store: StoreClock & Pick<StoreProfile, 'id'>,
  step: FunnelStep,
): void {
  const [carts, steps, at] = [unwritten(services), FUNNEL_STEPS.indexOf(step) + 1, Date.now()];
  if (steps <= (carts.get(cartId)?.steps ?? 0)) return;
  carts.set(cartId, { cart: { source_id: cartId, store_id: store.id, day: businessDay(store, at), at }, steps });
}

export function takeNotedSteps(services: Services): Progress[] {
  const carts = unwritten(services);
  const noted = [...carts.values()];
  carts.clear();
  return noted;
}

/** A cart counts once at each step, however often it comes back to it. The entries are summed at once, and so written once. */
export async function writeSteps(work: Work, noted: Progress[]): Promise<void> {
  await lockBooks(work);
  const known = await readFunnelSteps(
    work.db,
    noted.map(({ cart }) => cart.source_id),
  );
  const entries = noted.flatMap(({ cart, steps }) => {
    const before = known.get(cart.source_id) ?? 0;
    return steps > before ? { ...funnelEntry(cart, before, steps), is_summed: 1 } : [];
  });
  await addEntries(work, entries);
  await addToPages(work, entries);
}
