import type { ComponentType, ReactNode } from 'react';
import type { Io } from '../runtime/io.ts';

export interface ViewProps {
  /** The route's parameters, over the container's `data-` attributes. */
  params: Record<string, string | undefined>;
  search: Record<string, string | undefined>;
  /** The container's `data-store`, or empty. */
  storeId: string;
}

export interface PageHead {
  title?: string;
  description?: string;
}

export interface IslandRoute {
  /** Below the container's base path; `$name` is a parameter, and `/$` matches whatever is left. */
  path: string;
  load(): Promise<ComponentType<ViewProps>>;
  /** Fills the query cache for the server's render. A `Refusal` of 404 becomes the page's status. */
  prefetch?(io: Io, props: ViewProps): Promise<PageHead | void>;
}

export interface RoutedIsland {
  Layout?: ComponentType<ViewProps & { children: ReactNode }>;
  routes: IslandRoute[];
}

/** What a container shows: one view, or the page's routes. */
export type Island = { View: ComponentType<ViewProps> } | RoutedIsland;

/** A container's `data-` attributes; `forecourt` names its area. */
export type Container = { forecourt: string; basename?: string; store?: string } & Record<string, string | undefined>;
