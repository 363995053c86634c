import type { MenuItem } from '../generated/order-api.ts';
import { defaultSize } from './options.ts';
import { exceededLimit, type GroupLimit } from './pick-checks.ts';
import { applyPick, changeSize, type ItemDraft, type PickChange } from './picks.ts';

/**
 * An earlier draft on today's item. What the menu no longer lists has no control to remove it by,
 * so it goes here, and `dropped` names it.
 */
export function fitDraft(item: MenuItem, draft: ItemDraft): { draft: ItemDraft; dropped: string[] } {
  if (item.prices.some(({ name }) => name === draft.size)) return changeSize(item, draft, draft.size);
  const fitted = changeSize(item, draft, defaultSize(item));
  return { ...fitted, dropped: [draft.size, ...fitted.dropped].filter(Boolean) };
}

const pickCount = ({ picks }: ItemDraft) => picks.reduce((sum, { quantity }) => sum + quantity, 0);

/** The limit that blocks a change. A draft over a limit that the menu has since lowered may always shrink. */
export function limitBrokenBy(item: MenuItem, draft: ItemDraft, change: PickChange): GroupLimit | undefined {
  const next = applyPick(item, draft, change);
  return pickCount(next) < pickCount(draft) ? undefined : exceededLimit(item, next);
}
