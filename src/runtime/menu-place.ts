import type { Href, Links } from '../domain/site/links.ts';

/** Where the diner was on a menu. It outlives the list, for the way back. */
interface MenuPlace {
  /** The search and the filters, as a query string. */
  search: string;
  /** The section that was being read, and how far down the window it began. */
  section?: { anchor: string; top: number };
  /** The first link of each batch of cards that was in the window. */
  inSight?: (string | null | undefined)[];
  /** The link that had the focus. */
  focused?: string;
  /** The anchor of its section, since a featured item has a link in two. */
  focusedIn?: string;
}

export const menuPlaces = new Map<string, MenuPlace>();

/** A link to a category leads there, and not to where the diner was. */
export function forgetPlacesAtAnchor({ hash }: URL, isReplacing: boolean): void {
  if (hash && !isReplacing) menuPlaces.clear();
}

/** The menu as the diner left it. */
export const menuUrl = (links: Links, storeId: string) =>
  (links.store(storeId) + (menuPlaces.get(storeId)?.search ?? '')) as Href;
