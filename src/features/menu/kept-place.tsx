import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { menuPlaces } from '../../runtime/menu-place.ts';

function isInSight(batch: Element): boolean {
  const { top, bottom } = batch.getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}

function placeIn(list: HTMLElement) {
  const read = [...list.querySelectorAll('section')].findLast(
    (each) => each.getBoundingClientRect().top < innerHeight / 2,
  );
  const link = list.contains(document.activeElement) ? document.activeElement : undefined;
  return {
    section: read && scrollY > 0 ? { anchor: read.id, top: read.getBoundingClientRect().top } : undefined,
    inSight: [...list.querySelectorAll('[data-count]')]
      .filter(isInSight)
      .map((batch) => batch.querySelector('a')?.getAttribute('href')),
    focused: link?.getAttribute('href') ?? undefined,
    focusedIn: link?.closest('section')?.id,
  };
}

/** Puts the diner back where they were reading, after an item's page or when another menu takes this one's place. */
export function KeptPlace({ storeId, children }: { storeId: string; children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const list = frame.current;
    if (!list) return;
    const { section, focused, focusedIn = '' } = menuPlaces.get(storeId) ?? {};
    // The router scrolls and moves the focus after this effect, and a frame's callback still runs before the paint.
    const waiting = requestAnimationFrame(() => {
      const read = section && document.getElementById(section.anchor);
      if (read) scrollBy({ top: read.getBoundingClientRect().top - section.top, behavior: 'instant' });
      const around = document.getElementById(focusedIn) ?? list;
      if (focused) around.querySelector<HTMLElement>(`[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
    });
    return () => {
      cancelAnimationFrame(waiting);
      menuPlaces.set(storeId, { search: '', ...menuPlaces.get(storeId), ...placeIn(list) });
    };
  }, [storeId]);

  return <div ref={frame}>{children}</div>;
}
