import type { MenuItem } from '../generated/order-api.ts';
import { defaultSize, offeredSides } from './options.ts';
import { exceededLimit, type GroupLimit } from './pick-checks.ts';
import { applyPick, changeSize, findPick, type ItemDraft, type PickChange } from './picks.ts';

/**
 * An earlier draft on today's item. What the menu no longer lists has no control to remove it by,
 * so it goes here, and `dropped` names it.
 */
export function fitDraft(item: MenuItem, draft: ItemDraft): { draft: ItemDraft; dropped: string[] } {
  if (item.prices.some(({ name }) => name === draft.size)) return changeSize(item, draft, draft.size);
  const fitted = changeSize(item, draft, defaultSize(item));
  return { ...fitted, dropped: [draft.size, ...fitted.dropped].filter(Boolean) };
}

/** The draft after a change. A new topping goes on the whole pizza, or else on the half that still has room for it. */
export function fitPick(item: MenuItem, draft: ItemDraft, change: PickChange): ItemDraft {
  const { group, name } = change;
  const next = applyPick(item, draft, change);
  if (change.kind === 'side' || findPick(item, draft, group, name) || !exceededLimit(item, next)) return next;
  const placings = offeredSides(item, group, name, draft.size).map((side) =>
    applyPick(item, next, { kind: 'side', group, name, side }),
  );
  return placings.find((placed) => !exceededLimit(item, placed)) ?? next;
}

const pickCount = ({ picks }: ItemDraft) => picks.reduce((sum, { quantity }) => sum + quantity, 0);

/** The limit that blocks a change. A draft over a limit that the menu has since lowered may always shrink. */
export function limitBrokenBy(item: MenuItem, draft: ItemDraft, change: PickChange): GroupLimit | undefined {
  const next = fitPick(item, draft, change);
  return pickCount(next) < pickCount(draft) ? undefined : exceededLimit(item, next);
}
