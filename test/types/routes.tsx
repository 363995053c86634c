// The type check reads this file, and fails if any line that is marked here compiles.
import type { Links } from '../../src/domain/site/links.ts';
import type { IslandOf, RouteProps } from '../../src/islands/island.ts';
import { Link } from '../../src/ui/link.tsx';

export const wrongLinks = (links: Links) => [
  // @ts-expect-error A path that is written out would ignore the page-URL setting.
  <Link href="/store/main" />,
  // @ts-expect-error There is no such route.
  links.auth('/signup'),
  // @ts-expect-error The item is missing.
  links.item('main'),
  // @ts-expect-error The locator reads no such parameter.
  links.locator({ zip: '02116' }),
  // @ts-expect-error Only another route of the area reads it.
  links.auth('/join', { resetCode: 'code' }),
];

export const wrongReads = ({ params, search }: RouteProps<'store', '/'>) => [
  // @ts-expect-error The menu's path has no item.
  params.itemId,
  // @ts-expect-error The page cache would ignore this parameter.
  search.sort,
];

const anyView = { load: async () => () => null };
const itemView = { load: async () => (props: RouteProps<'store', '/$itemId'>) => props.params.itemId };

export const wrongIslands: IslandOf<'store'>[] = [
  // @ts-expect-error A route has no view.
  { routes: { '/': anyView } },
  // @ts-expect-error A view has no route.
  { routes: { '/': anyView, '/$itemId': anyView, '/offers': anyView } },
  // @ts-expect-error The view needs a parameter that its path lacks.
  { routes: { '/': itemView, '/$itemId': itemView } },
];
