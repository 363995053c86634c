// The directory is plain links, so these views run on the server alone, and no diner downloads them.
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { StoreLocation } from '../../../../domain/generated/campaign-api.ts';
import { countOf } from '../../../../domain/plural.ts';
import type { Chain } from '../../../../domain/site/chain.ts';
import { createLinks, outsideHref, type Href } from '../../../../domain/site/links.ts';
import type { SiteConfig } from '../../../../domain/site/site-config.ts';
import { DIRECTORY_PATH, type DirectoryState, type DirectoryTown } from '../../../../domain/stores/directory.ts';
import { OpenLabel, PhoneLink } from '../../../../features/locator/store-facts.tsx';
import { Breadcrumbs } from '../../../../ui/breadcrumbs.tsx';
import { ButtonLink } from '../../../../ui/button.tsx';
import { Card, EmptyState, Page } from '../../../../ui/page.tsx';
import type { WrittenPage } from '../page-table.ts';
import type { DirectoryPage, Paging } from './read-directory.ts';

/** With more than this, towns are set like a book's index. */
const TOWN_TILES = 36;

const pagePath = (path: string, page: number): Href => outsideHref(page > 1 ? `${path}?page=${page}` : path);

function Tile({
  place,
  stores,
  mark,
}: {
  place: { name: string; path: string };
  stores: number;
  mark?: string;
}): ReactNode {
  return (
    <li>
      <a href={place.path}>
        {mark !== undefined && <b aria-hidden="true">{mark}</b>}
        <span>
          <strong>{place.name}</strong> <small>{countOf(stores, 'store')}</small>
        </span>
      </a>
    </li>
  );
}

function States({ states }: { states: DirectoryState[] }): ReactNode {
  if (states.length === 0) return <EmptyState icon="pin" title="No stores are listed yet" />;
  return (
    <ul className="fc-tiles">
      {states.map((state) => (
        <Tile key={state.path} place={state} stores={state.storeCount} mark={state.code} />
      ))}
    </ul>
  );
}

function Towns({ towns }: { towns: DirectoryTown[] }): ReactNode {
  if (towns.length <= TOWN_TILES) {
    return (
      <ul className="fc-tiles">
        {towns.map((town) => (
          <Tile key={town.path} place={town} stores={town.storeIds.length} />
        ))}
      </ul>
    );
  }
  const initialOf = ({ path }: DirectoryTown): string => path.charAt(path.lastIndexOf('/') + 1).toUpperCase();
  return [...new Set(towns.map(initialOf))].map((initial) => (
    <section key={initial} className="fc-initial">
      <h2>{initial}</h2>
      <ul>
        {towns
          .filter((town) => initialOf(town) === initial)
          .map(({ name, path, storeIds }) => (
            <li key={path}>
              <a href={path}>
                {name} <small>({storeIds.length})</small>
              </a>
            </li>
          ))}
      </ul>
    </section>
  ));
}

function StoreCard({ store, chain }: { store: StoreLocation; chain: Chain }): ReactNode {
  const brands = chain.brands.filter(({ type, filter }) => filter && store.types.includes(type));
  return (
    <Card>
      <h2>
        <a href={store.link}>{store.title}</a>
      </h2>
      <OpenLabel store={store} />
      <address>{store.address_formatted}</address>
      {store.phone && <PhoneLink phone={store.phone} />}
      {brands.length > 0 && <small>{brands.map(({ label }) => label).join(' · ')}</small>}
      <div>
        {store.can_order && <ButtonLink href={outsideHref(store.online_order_link)}>Order Online</ButtonLink>}
        <ButtonLink variant="secondary" href={outsideHref(store.link)}>
          More Info
        </ButtonLink>
      </div>
    </Card>
  );
}

function Pager({ path, page, pages }: Paging & { path: string }): ReactNode {
  const step = (to: number, label: string): ReactNode => (
    <ButtonLink variant="secondary" href={pagePath(path, to)}>
      {label}
    </ButtonLink>
  );
  return (
    <nav aria-label="Pages" className="fc-pager">
      {page > 1 && step(page - 1, 'Previous')}
      {`Page ${page} of ${pages}`}
      {page < pages && step(page + 1, 'Next')}
    </nav>
  );
}

function partsOf(shown: DirectoryPage, config: SiteConfig) {
  const { chain } = config;
  const links = createLinks(config);
  if (shown.of === 'chain') {
    const { states } = shown;
    const stores = states.reduce((sum, { storeCount }) => sum + storeCount, 0);
    return {
      title: 'Store Directory',
      summary: `${countOf(stores, 'store')} in ${countOf(states.length, 'state')}`,
      places: [],
      map: links.locator(),
      list: <States states={states} />,
    };
  }
  const { state } = shown;
  if (shown.of === 'state') {
    return {
      title: `Stores in ${state.name}`,
      summary: `${countOf(state.storeCount, 'store')} in ${countOf(state.towns.length, 'town')}`,
      places: [state],
      map: links.locator({ state: state.code }),
      list: <Towns towns={shown.towns} />,
    };
  }
  const { town, stores } = shown;
  return {
    title: `Stores in ${[town.name, state.code].filter(Boolean).join(', ')}`,
    summary: `${countOf(town.storeIds.length, 'store')} in ${town.name}, ${state.name}`,
    places: [state, town],
    map: links.locator({ latitude: stores[0]?.address.lat.toString(), longitude: stores[0]?.address.long.toString() }),
    list: (
      <ul className="fc-stores">
        {stores.map((store) => (
          <li key={store.id}>
            <StoreCard store={store} chain={chain} />
          </li>
        ))}
      </ul>
    ),
  };
}

export function writeDirectory(shown: DirectoryPage, config: SiteConfig): WrittenPage {
  const { title, summary, places, map, list } = partsOf(shown, config);
  const trail = [{ name: 'All stores', path: DIRECTORY_PATH }, ...places];
  const path = places.at(-1)?.path ?? DIRECTORY_PATH;
  const crumbs = trail.map((place) => ({
    label: place.name,
    href: place.path === path ? undefined : outsideHref(place.path),
  }));
  return {
    head: {
      title: shown.page > 1 ? `${title}, Page ${shown.page}` : title,
      description: `${config.chain.name} has ${summary}. Find addresses, hours and menus, and order ahead.`,
      canonical: pagePath(path, shown.page),
      trail: places.length > 0 ? trail : undefined,
    },
    html: renderToStaticMarkup(
      <Page className="fc-directory">
        {places.length > 0 && <Breadcrumbs trail={crumbs} />}
        <div className="fc-heading">
          <div>
            <h1>{title}</h1>
            <p>{summary}</p>
          </div>
          <ButtonLink variant="secondary" icon="pin" href={map}>
            {shown.of === 'chain' ? 'Find a Store Near You' : 'See on the Map'}
          </ButtonLink>
        </div>
        {list}
        {shown.pages > 1 && <Pager path={path} page={shown.page} pages={shown.pages} />}
      </Page>,
    ),
  };
}
