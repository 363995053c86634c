import type { ReactNode } from 'react';
import type { Highlight } from '../../domain/menu/highlights.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './highlights.module.css';
import { ItemPrice } from './item-price.tsx';
import sections from './menu.module.css';

/** A row that scrolls sideways. Its items have their headings and their Add buttons in their categories. */
export function HighlightSection({ storeId, name, anchor, items }: Highlight & { storeId: string }): ReactNode {
  const { links } = useRuntime();
  return (
    <section id={anchor} className={sections.section}>
      <h2>{name}</h2>
      <ul className={styles.rail}>
        {items.map((item) => (
          <li key={item.id}>
            <Link href={links.item(storeId, item.id)}>
              {item.images[0] && <Picture src={item.images[0]} />}
              <strong>{item.name}</strong>
              {!item.images[0] && <small>{item.description}</small>}
              {item.is_sold_out ? <em>Sold Out</em> : <ItemPrice item={item} />}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
