import type { ComponentType, ReactNode } from 'react';
import type { MenuCategory, MenuItem, Store } from '../domain/generated/order-api.ts';
import type { RoutedArea, RouteParams, RoutePath, RouteSearch } from '../domain/site/routes.ts';
import type { Io } from '../runtime/io.ts';

type AttributeName = 'basename' | 'store' | 'locationState' | 'orderId' | 'token' | 'page' | 'start';
type Attributes = Partial<Record<AttributeName, string>>;

/** A container's `data-` attributes; `forecourt` names its area. */
export type Container = { forecourt: string } & Attributes;

export interface ViewProps<Params = object, Search = object> {
  /** The route's parameters, over the container's `data-` attributes. */
  params: Attributes & Params;
  search: Search;
  /** The container's `data-store`, or empty. */
  storeId: string;
}

export type RouteProps<Area extends RoutedArea, Path extends RoutePath<Area>> = ViewProps<
  RouteParams<Path>,
  RouteSearch<Area, Path>
>;

export interface PageHead {
  title?: string;
  description?: string;
  /** Where it is not simply the page's path. */
  canonical?: string;
  /** What the page shows, which search engines are told as data. */
  store?: Store;
  menu?: MenuCategory[];
  item?: MenuItem;
  trail?: { name: string; path: string }[];
}

export interface IslandRoute<Props = ViewProps> {
  load: () => Promise<(props: Props) => ReactNode>;
  /** Fills the query cache for the server's render. A `Refusal` of 404 becomes the page's status. */
  prefetch?: (io: Io, props: Props) => Promise<PageHead | void>;
}

export interface LayoutProps extends ViewProps {
  /** That of the route which `children` shows. */
  path: string | undefined;
  children: ReactNode;
}

export interface RoutedIsland<Routes = Record<string, IslandRoute>> {
  Layout?: ComponentType<LayoutProps>;
  routes: Routes;
}

/** An area's island has a view for each of its `ROUTES`, and for no other path. */
export type IslandOf<Area extends RoutedArea> = RoutedIsland<{
  [Path in RoutePath<Area>]: IslandRoute<RouteProps<Area, Path>>;
}>;

/** What a container shows: one view, or the page's routes. */
export type Island = { View: ComponentType<ViewProps>; prefetch?: (io: Io) => Promise<PageHead> } | RoutedIsland;
