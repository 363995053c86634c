import { createContext } from 'react';
import type { MenuDeal } from '../../domain/generated/order-api.ts';

/** What the card of each item that is in a deal says, by the item's id. */
export const DealBadges = createContext(new Map<string, string>());

export function badgesOf(deals: MenuDeal[] = []): Map<string, string> {
  const badges = new Map<string, string>();
  for (const { parts, members_only } of deals) {
    for (const id of parts.flatMap(({ item_ids }) => item_ids)) {
      if (!members_only || !badges.has(id)) badges.set(id, members_only ? 'Members' : 'Deal');
    }
  }
  return badges;
}
