import { memo, use, useState } from 'react';
import { isOneTap } from '../../domain/menu/item-kind.ts';
import type { MenuItem } from '../../domain/generated/order-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './cards.module.css';
import { DealBadges } from './deal-badges.ts';
import { ItemPrice } from './item-price.tsx';

/** Answers with the reason for a refusal. */
export type AddItem = (item: MenuItem) => Promise<string | undefined>;

interface ItemCardProps {
  storeId: string;
  item: MenuItem;
  /** Absent while the item cannot be ordered. */
  onAdd: AddItem | undefined;
}

export const ItemCard = memo(function ItemCard({ storeId, item, onAdd }: ItemCardProps) {
  const { links } = useRuntime();
  const deal = use(DealBadges).get(item.id);
  const [refusal, setRefusal] = useState<string>();
  const mayAdd = onAdd && isOneTap(item);
  // From here on the card's own flag says what is wrong, and goes when that ends.
  if (refusal && !mayAdd) setRefusal(undefined);
  const [photo] = item.images;

  return (
    <li className={styles.card} data-sold-out={item.is_sold_out || undefined} data-plain={!photo || undefined}>
      <div className={styles.text}>
        <h3 className={styles.name}>
          <Link href={links.item(storeId, item.id)}>{item.name}</Link>
        </h3>
        <p className={refusal ? styles.refusal : styles.description}>{refusal ?? item.description}</p>
        <ItemPrice item={item} />
      </div>
      {photo && <Picture src={photo} className={styles.picture} />}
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
