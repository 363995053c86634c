import type { ReactNode } from 'react';
import type { MenuCategory, MenuDeal } from '../../domain/generated/order-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './deals.module.css';
import sections from './menu.module.css';

/** No category's anchor has an underscore. */
export const DEALS_TAB = { name: 'Deals', anchor: 'all_deals' };

interface DealsSectionProps {
  storeId: string;
  menu: MenuCategory[];
  deals: MenuDeal[];
}

function emblemOf(photo: string | undefined, type: MenuDeal['order_type']): ReactNode {
  return photo ? <Picture src={photo} /> : <Icon name={type === 'delivery' ? 'truck' : 'tag'} />;
}

/** It scrolls sideways, so that the food stays near the top however many deals there are. */
export function DealsSection({ storeId, menu, deals }: DealsSectionProps): ReactNode {
  const { links } = useRuntime();
  const items = menu.flatMap((category) => category.items);
  return (
    <section id={DEALS_TAB.anchor} className={sections.section}>
      <h2>{DEALS_TAB.name}</h2>
      <ul className={styles.rail}>
        {deals.map(({ id, name, description, terms, members_only, order_type, parts: [part] }) => (
          <li key={id} data-members={members_only}>
            <div>
              <h3>
                <Link href={links.deal(storeId, id)}>{name}</Link>
              </h3>
              <p>{description}</p>
              <small>{terms.join(' · ')}</small>
            </div>
            {emblemOf(items.find((item) => item.id === part?.item_ids[0])?.images[0], order_type)}
          </li>
        ))}
      </ul>
    </section>
  );
}
