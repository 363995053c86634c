import { createContext, useContext, type ComponentProps, type MouseEvent } from 'react';
import type { Href } from '../domain/site/links.ts';
import { absorbSecondTap } from './second-tap.ts';

/** How links stay within the page. `follow` says whether it took the address. */
export const LinkNavigation = createContext({
  resolve: (href: string) => href,
  follow: (_href: string, _replace?: boolean): boolean => false,
  preload: (_href: string): void => undefined,
});

const isPlainClick = (event: MouseEvent) =>
  event.button === 0 && !event.metaKey && !event.ctrlKey && !event.shiftKey && !event.altKey;

export function Link({
  href,
  replace,
  onClick,
  children,
  ...anchor
}: ComponentProps<'a'> & { href: Href; replace?: boolean }) {
  const { resolve, follow, preload } = useContext(LinkNavigation);
  const onIntent = () => preload(href);

  function onFollow(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event);
    if (event.defaultPrevented || !isPlainClick(event) || anchor.target || href.startsWith('#')) return;
    absorbSecondTap(event);
    if (follow(href, replace)) event.preventDefault();
  }

  return (
    <a href={resolve(href)} onPointerEnter={onIntent} onFocus={onIntent} {...anchor} onClick={onFollow}>
      {children}
    </a>
  );
}
