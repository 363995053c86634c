import type { Href, Links } from '../../domain/site/links.ts';

export const VIEWS = {
  orders: 'Orders',
  scheduled: 'Scheduled',
  finished: 'Finished',
  'sold-out': 'Sold out',
  blocked: 'Blocked numbers',
};

export type View = keyof typeof VIEWS;

export const asView = (name = ''): View => (Object.hasOwn(VIEWS, name) ? (name as View) : 'orders');

export function boardUrl(links: Links, store: string, view: View = 'orders'): Href {
  return links.staff({ store, view: view === 'orders' ? undefined : view });
}
