import type { SiteConfig } from '../../domain/site-config.ts';
import type { Container } from '../../islands/island.ts';

export interface PageKind {
  /** Fastify routes. */
  paths: string[];
  title: string;
  container(params: Record<string, string>): Container;
  /** The same for every visitor, and so cached and open to search engines. */
  isPublic?: boolean;
  withoutHeader?: boolean;
}

const andBelow = (path: string) => [path, `${path}/*`];

export const NOT_FOUND_PAGE: PageKind = {
  paths: [],
  title: 'Page not found',
  container: () => ({ forecourt: 'not-found' }),
};

/** Forecourt's own pages. They stay at these addresses even where links lead to a host's. */
export function pageTable({ chain }: SiteConfig): PageKind[] {
  const area = (forecourt: string, basename: string) => () => ({ forecourt, basename });
  const textPages = [...chain.megaMenu, { url: chain.termsUrl, label: 'Terms and Conditions' }]
    .filter(({ url }) => /^(\/[\w-]+)+$/.test(url))
    .map(({ url, label }) => ({
      paths: [url],
      title: label,
      isPublic: true,
      container: () => ({ forecourt: 'page', page: url }),
    }));

  return [
    {
      paths: andBelow('/find-a-store'),
      title: 'Find a Store',
      isPublic: true,
      container: area('locator', '/find-a-store'),
    },
    {
      paths: ['/locations/:state'],
      title: 'Find a Store',
      isPublic: true,
      container: ({ state = '' }) => ({
        forecourt: 'locator',
        basename: `/locations/${encodeURIComponent(state)}`,
        locationState: state,
      }),
    },
    {
      paths: andBelow('/store/:store'),
      title: 'Menu',
      isPublic: true,
      container: ({ store = '' }) => ({ forecourt: 'store', basename: `/store/${encodeURIComponent(store)}`, store }),
    },
    { paths: andBelow('/checkout'), title: 'Checkout', container: area('checkout', '/checkout') },
    { paths: ['/history/*'], title: 'Your Order', container: area('confirmation', '/history') },
    { paths: andBelow('/auth'), title: 'My Account', container: area('auth', '/auth') },
    { paths: ['/orders'], title: 'Your Orders', container: area('orders', '/orders') },
    { paths: andBelow('/staff'), title: 'Order Board', withoutHeader: true, container: area('staff', '/staff') },
    ...textPages,
  ];
}
