import { memo, startTransition, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import type { MenuItem } from '../../domain/generated/order-api.ts';
import type { BrandedCategory } from '../../domain/menu/brand-groups.ts';
import { useRuntime } from '../../runtime/context.ts';
import { menuPlaces } from '../../runtime/menu-place.ts';
import { classNames } from '../../ui/class-names.ts';
import { Picture } from '../../ui/picture.tsx';
import cards from './cards.module.css';
import { ItemCard, type AddItem } from './item-card.tsx';
import styles from './menu.module.css';

/** A whole number of rows at every width. */
const BATCH_SIZE = 12;
const BATCH_CLASS = classNames(cards.cards, cards.batch);
/** What is drawn first after a search or an item's page. */
export const FIRST_CARDS = 4;

interface Shared {
  storeId: string;
  /** A new search starts again from its first cards, however far the last one was scrolled. */
  search: string;
  onAdd: AddItem | undefined;
}

interface MenuSectionsProps extends Shared {
  menu: BrandedCategory[];
  anchors: Map<string, string>;
  /** Past this many cards, batches wait until the diner scrolls near. */
  atOnce: number;
  /** Under each heading. */
  lead?: ReactNode;
}

/** Tall tiles need a photo each. Rows do with some or none, and bare names need less room still. */
function layoutOf(items: MenuItem[]): 'tiles' | 'rows' | 'names' {
  if (items.every(({ images }) => images[0])) return 'tiles';
  return items.some(({ images, description }) => images[0] || description) ? 'rows' : 'names';
}

function inBatches(menu: BrandedCategory[]) {
  let before = 0;
  return menu.map(({ name, items, opens }) => {
    const batches = Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) => ({
      items: items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
      before: before + index * BATCH_SIZE,
    }));
    before += items.length;
    return { name, opens, layout: layoutOf(items), batches };
  });
}

export const MenuSections = memo(function MenuSections({ menu, anchors, atOnce, lead, ...shared }: MenuSectionsProps) {
  return inBatches(menu).map(({ name, opens, layout, batches }) => (
    <section key={name} id={anchors.get(name)} className={styles.section} data-layout={layout}>
      {opens && (
        <p className={styles.brand}>
          {opens.image && <Picture src={opens.image} />}
          {opens.label}
        </p>
      )}
      <h2>{name}</h2>
      {lead}
      {/* Nothing here suspends. The boundary lets React adopt the cards last, after order basics has opened. */}
      <Suspense>
        {batches.map((batch, index) => (
          <Batch key={index} waits={batch.before >= atOnce} items={batch.items} {...shared} />
        ))}
      </Suspense>
    </section>
  ));
});

function Batch({ items, waits, search, ...shared }: Shared & { items: MenuItem[]; waits: boolean }) {
  const { links } = useRuntime();
  const { focused, inSight = [] } = menuPlaces.get(shared.storeId) ?? {};
  // The cards that the diner comes back to are there at once, to be seen and to take the focus.
  const [nearIn, setNearIn] = useState(() =>
    items.some(({ id }) => [focused, ...inSight].includes(links.item(shared.storeId, id))) ? search : undefined,
  );
  if (waits && nearIn !== search) return <Room count={items.length} search={search} onNear={setNearIn} />;
  return (
    <ul className={BATCH_CLASS} data-count={items.length}>
      {items.map((item) => (
        <ItemCard key={item.id} item={item} {...shared} />
      ))}
    </ul>
  );
}

function Room({ count, search, onNear }: { count: number; search: string; onNear: (search: string) => void }) {
  const room = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(Boolean(entries.at(-1)?.isIntersecting)), {
      rootMargin: '200% 0px',
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isNear) startTransition(() => onNear(search));
  }, [isNear, search, onNear]);
  return <div ref={room} className={BATCH_CLASS} data-count={count} />;
}
