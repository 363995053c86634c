import { memo, useLayoutEffect, useRef, useState } from 'react';
import type { MenuCategory, MenuItem } from '../../domain/generated/order-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { menuPlaces } from '../../runtime/menu-place.ts';
import { classNames } from '../../ui/class-names.ts';
import cards from './cards.module.css';
import { ItemCard } from './item-card.tsx';
import styles from './menu.module.css';

/** A whole number of rows at every width. */
const BATCH_SIZE = 12;
const EAGER_PICTURES = 4;

interface Shared {
  storeId: string;
  onAdd: ((item: MenuItem) => Promise<string | undefined>) | undefined;
}

interface MenuSectionsProps extends Shared {
  menu: MenuCategory[];
  anchors: Map<string, string>;
  /** Past this many cards, batches wait until the diner scrolls near. */
  atOnce: number;
}

function inBatches(menu: MenuCategory[]) {
  let before = 0;
  return menu.map(({ name, items }) => {
    const batches = Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) => ({
      items: items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
      before: before + index * BATCH_SIZE,
    }));
    before += items.length;
    return { name, batches };
  });
}

export const MenuSections = memo(function MenuSections({ menu, anchors, atOnce, ...shared }: MenuSectionsProps) {
  return inBatches(menu).map(({ name, batches }) => (
    <section key={name} id={anchors.get(name)} className={styles.section}>
      <h2>{name}</h2>
      {batches.map((batch, index) => (
        <Batch key={index} waits={batch.before >= atOnce} {...batch} {...shared} />
      ))}
    </section>
  ));
});

function Batch({ items, before, waits, ...shared }: Shared & { items: MenuItem[]; before: number; waits: boolean }) {
  const { links } = useRuntime();
  const left = menuPlaces.get(shared.storeId)?.focused;
  // The card that the diner comes back to is there at once, to take the focus.
  const [wasNear, setWasNear] = useState(
    () => Boolean(left) && items.some(({ id }) => links.item(shared.storeId, id) === left),
  );
  if (waits && !wasNear) return <Room count={items.length} onNear={setWasNear} />;
  return (
    <ul className={cards.cards}>
      {items.map((item, index) => (
        <ItemCard key={item.id} item={item} eager={before + index < EAGER_PICTURES} {...shared} />
      ))}
    </ul>
  );
}

function Room({ count, onNear }: { count: number; onNear: (near: true) => void }) {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!room.current) return;
    // The content security policy allows no style attribute in the server's markup.
    room.current.style.setProperty('--count', String(count));
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && onNear(true),
      { rootMargin: '200% 0px' },
    );
    observer.observe(room.current);
    return () => observer.disconnect();
  }, [count, onNear]);
  return <div ref={room} className={classNames(cards.cards, cards.waiting)} />;
}
