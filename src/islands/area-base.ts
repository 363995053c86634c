import { createLinks, type PageUrls } from '../domain/links.ts';
import type { Container } from './island.ts';

/** The path that a container's routes hang from: its `data-basename`, or else its area's page. */
export function areaBase({ forecourt: area, basename, store }: Container, pages: PageUrls): string {
  const page = area === 'store' && store ? createLinks(pages).store(store) : pages[area as keyof PageUrls];
  const base = basename ?? page?.split('{id}')[0] ?? '/';
  return new URL(base, 'http://any').pathname.replace(/\/$/, '');
}
