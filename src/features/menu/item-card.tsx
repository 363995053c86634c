import { memo, use, useState } from 'react';
import { isCombo } from '../../domain/menu/item-kind.ts';
import type { MenuItem } from '../../domain/generated/order-api.ts';
import { formatDollars } from '../../domain/pricing/money.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './cards.module.css';
import { DealBadges } from './deal-badges.ts';

/** Answers with the reason for a refusal. */
export type AddItem = (item: MenuItem) => Promise<string | undefined>;

interface ItemCardProps {
  storeId: string;
  item: MenuItem;
  eager: boolean;
  /** Absent while the item cannot be ordered. */
  onAdd: AddItem | undefined;
}

/** An item with nothing to choose and no warning to read can be added from its card. */
const isOneTap = (item: MenuItem) =>
  item.prices.length === 1 &&
  item.option_groups.length === 0 &&
  !(isCombo(item) || item.is_sold_out || item.alcohol || item.tobacco);

export const ItemCard = memo(function ItemCard({ storeId, item, eager, onAdd }: ItemCardProps) {
  const { links } = useRuntime();
  const deal = use(DealBadges).get(item.id);
  const [refusal, setRefusal] = useState<string>();
  const mayAdd = onAdd && isOneTap(item);
  // From here on the card's own flag says what is wrong, and goes when that ends.
  if (refusal && !mayAdd) setRefusal(undefined);
  const prices = item.prices.map(({ price }) => price);
  const lowest = Math.min(...prices);
  const notes = [item.calories !== undefined && `${item.calories} Cal`, (item.alcohol || item.tobacco) && 'ID needed'];

  return (
    <li className={styles.card} data-sold-out={item.is_sold_out || undefined}>
      <div className={styles.text}>
        <h3 className={styles.name}>
          <Link href={links.item(storeId, item.id)}>{item.name}</Link>
        </h3>
        <p className={refusal ? styles.refusal : styles.description}>{refusal ?? item.description}</p>
        <p className={styles.facts}>
          <b>{`${lowest < Math.max(...prices) ? 'From ' : ''}${formatDollars(lowest)}`}</b>
          {` ${notes.filter(Boolean).join(' · ')}`}
        </p>
      </div>
      <Picture src={item.images[0]} eager={eager} className={styles.picture} />
      {(item.is_sold_out || item.new || deal) && (
        <span className={styles.flag}>
          {item.is_sold_out ? <Badge kind="error">Sold Out</Badge> : item.new && <Badge kind="brand">New</Badge>}
          {deal && (
            <Badge kind="deal">
              <Icon name="tag" />
              {deal}
            </Badge>
          )}
        </span>
      )}
      {mayAdd && (
        <IconButton
          repeatable
          icon="plus"
          label={`Add ${item.name}`}
          className={styles.add}
          onClick={() => void onAdd(item).then(setRefusal)}
        />
      )}
    </li>
  );
});
