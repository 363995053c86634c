import type { SiteConfig } from '../../../domain/site/site-config.ts';

/** The chain's initial on its colour, for the browser's tab. */
export function iconSvg({ chain }: SiteConfig): string {
  const initial = `&#${chain.name.codePointAt(0)};`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${chain.colors.brand}"/><text x="16" y="23" font-family="sans-serif" font-size="20" font-weight="700" text-anchor="middle" fill="${chain.colors.onBrand}">${initial}</text></svg>`;
}
