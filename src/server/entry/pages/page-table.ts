import type { Chain } from '../../../domain/site/chain.ts';
import { builtInNotices } from '../../../domain/site/footer-links.ts';
import type { Container, PageHead } from '../../../islands/island.ts';
import type { Assets } from './assets.ts';

/** Text and links that the server has written in full, and in which no island runs. */
export interface WrittenPage {
  head: PageHead;
  html: string;
}

export interface PageKind {
  /** Fastify routes. */
  paths: string[];
  title: string;
  container(params: Record<string, string>): Container;
  /** The same for every visitor, and so cached and open to search engines. Only such a page carries the chain's tags. */
  isPublic?: boolean;
  /** Addresses whose HTML is one placeholder, whatever their ids, and a made-up address to render it from. */
  placeholder?: { addresses: RegExp; address: string };
  /** Its HTML may hold a guest's cart, which no cache may keep. */
  isPersonal?: boolean;
  /** A step of an order, which the next can follow within the page. */
  isOrdering?: boolean;
  withoutHeader?: boolean;
  /** The source of the screen, where its area loads it apart. */
  screen?: string;
  /** The sources of the screens that usually follow. */
  next?: string[];
  written?: WrittenPage;
  /** Where they are not simply its area's. */
  styles?(assets: Assets): string;
}

export const areaSource = (area: string) => `src/islands/areas/${area}.tsx`;
const ITEM_SCREEN = 'src/features/item/item-screen.tsx';

const andBelow = (path: string) => [path, `${path}/*`];

export function menuContainer({ store = '' }: Record<string, string>): Container {
  return { forecourt: 'store', basename: `/store/${encodeURIComponent(store)}`, store };
}

export const HOME_PAGE: PageKind = {
  paths: ['/'],
  title: 'Order Online',
  isPublic: true,
  next: [areaSource('locator'), areaSource('store'), areaSource('checkout')],
  container: () => ({ forecourt: 'home' }),
};

/** A page's islands, from the top. A private page has `consent` too, where the footer can open it. */
export function containersOf({ withoutHeader, written }: PageKind, main: Container, chain: Chain): Container[] {
  if (withoutHeader) return [main];
  return [
    ...(chain.tagManagerId ? [{ forecourt: 'consent' }] : []),
    { forecourt: 'header' },
    ...(written ? [] : [main]),
  ];
}

export const NOT_FOUND_PAGE: PageKind = {
  paths: [],
  title: 'Page not found',
  container: () => ({ forecourt: 'not-found' }),
};

/** The chain's links for which Forecourt serves a page of text. */
export function textPages(chain: Chain): PageKind[] {
  const links = [...chain.megaMenu, { url: chain.termsUrl, label: 'Terms and Conditions' }, ...builtInNotices(chain)];
  return links
    .filter(({ url }) => /^(\/[\w-]+)+$/.test(url))
    .map(({ url, label }) => ({
      paths: [url],
      title: label,
      isPublic: true,
      container: () => ({ forecourt: 'page', page: url }),
    }));
}

/** Forecourt's own pages. They stay at these addresses even where links lead to a host's. */
export function pageTable(): PageKind[] {
  const area = (forecourt: string, basename: string) => () => ({ forecourt, basename });

  const locator = {
    title: 'Find a Store',
    isPublic: true,
    next: [areaSource('store')],
    container: area('locator', '/find-a-store'),
  };
  const menu: Omit<PageKind, 'paths'> = {
    title: 'Menu',
    isPublic: true,
    isOrdering: true,
    next: [ITEM_SCREEN, areaSource('checkout')],
    container: menuContainer,
  };

  return [
    { ...locator, paths: andBelow('/find-a-store') },
    { ...locator, paths: ['/find-a-store/info/*'], screen: 'src/features/locator/info-screen.tsx' },
    {
      ...locator,
      paths: ['/locations/:state'],
      container: ({ state = '' }) => ({
        forecourt: 'locator',
        basename: `/locations/${encodeURIComponent(state)}`,
        locationState: state,
      }),
    },
    { ...menu, paths: ['/store/:store'] },
    { ...menu, paths: ['/store/:store/*'], screen: ITEM_SCREEN },
    { ...menu, paths: ['/store/:store/deals/:deal'], screen: 'src/features/item/deal-screen.tsx' },
    {
      paths: andBelow('/checkout'),
      title: 'Checkout',
      isPersonal: true,
      isOrdering: true,
      placeholder: { addresses: /^\/checkout\/[\w-]+\?step=payment$/, address: '/checkout/any?step=payment' },
      next: [areaSource('confirmation')],
      container: area('checkout', '/checkout'),
    },
    {
      paths: ['/history/*'],
      title: 'Your Order',
      isOrdering: true,
      placeholder: { addresses: /^\/history\/[\w-]+\?token=[\w-]+$/, address: '/history/any?token=any' },
      container: area('confirmation', '/history'),
    },
    { paths: andBelow('/auth'), title: 'My Account', container: area('auth', '/auth') },
    { paths: ['/orders'], title: 'Your Orders', container: area('orders', '/orders') },
    { paths: andBelow('/staff'), title: 'Order Board', withoutHeader: true, container: area('staff', '/staff') },
  ];
}
