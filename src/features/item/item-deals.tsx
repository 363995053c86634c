import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dealsQuery, menuQuery } from '../../api/catalog-queries.ts';
import type { MenuDeal, MenuItem } from '../../domain/generated/order-api.ts';
import { dealsWithItem } from '../../domain/menu/deal-units.ts';
import { useRuntime } from '../../runtime/context.ts';
import { useDueTime } from '../../runtime/use-menu.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import styles from './deal.module.css';

/** From the menu that the browser already holds, if it holds one. */
function useDeals(storeId: string): MenuDeal[] {
  const { api, queryClient } = useRuntime();
  const time = useDueTime();
  const held = queryClient.getQueryData(menuQuery(api, storeId, time).queryKey);
  const { data } = useQuery({ ...dealsQuery(api, storeId, time), enabled: !held, placeholderData: keepPreviousData });
  return (held ? held.deals : data) ?? [];
}

/** Who gets the deal, and the sizes that count where some of this item's do not. */
function limitsFor({ parts, members_only }: MenuDeal, item: MenuItem): string {
  const own = parts.filter(({ item_ids }) => item_ids.includes(item.id));
  const sizes = item.prices.filter(({ name }) => own.some((part) => part.sizes?.includes(name) ?? true));
  const named = sizes.length < item.prices.length && `${sizes.map(({ name }) => name).join(' or ')} only`;
  return [members_only && 'Members only', named].filter(Boolean).join(' · ');
}

/** The deals that an item is in. Each leads to its own page. */
export function ItemDeals({ storeId, item }: { storeId: string; item: MenuItem }): ReactNode {
  const { links } = useRuntime();
  const deals = dealsWithItem(useDeals(storeId), item.id);
  if (deals.length === 0) return null;
  return (
    <ul className={styles.named} aria-label="Deals with this item">
      {deals.map((deal) => (
        <li key={deal.id}>
          <Link href={links.deal(storeId, deal.id)}>
            <Icon name="tag" />
            <span>
              {deal.name} <small>{limitsFor(deal, item)}</small>
            </span>
            <Icon name="chevron-right" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
