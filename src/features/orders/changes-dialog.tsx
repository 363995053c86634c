import type { Reorder } from '../../domain/generated/order-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/page.tsx';
import styles from './orders.module.css';

const LABELS = { price: 'New price', fewer: 'Fewer left', notes: 'Note not kept', gone: 'Not added' };

/** What a reorder could not keep as it was. */
export function ChangesDialog({ order, changes, onClose }: Reorder & { onClose: () => void }) {
  const { links } = useRuntime();
  const hasItems = order.items.length > 0;
  const footer = (
    <div className={styles.actions}>
      <ButtonLink
        variant={hasItems ? 'secondary' : 'primary'}
        href={links.store(order.restaurant.id)}
        onClick={onClose}
      >
        See the Menu
      </ButtonLink>
      {hasItems && (
        <ButtonLink href={links.checkout(order.id)} onClick={onClose}>
          View Cart
        </ButtonLink>
      )}
    </div>
  );
  return (
    <Dialog open title="Since your last order" onClose={onClose} footer={footer}>
      <Stack>
        <ul className={styles.changes}>
          {changes.map(({ name, change, display_message }, index) => (
            <li key={index}>
              <p className={styles.head}>
                <strong>{name}</strong> <Badge kind={change === 'price' ? 'info' : 'warning'}>{LABELS[change]}</Badge>
              </p>
              <p className={styles.facts}>{display_message}</p>
            </li>
          ))}
        </ul>
        <p>{hasItems ? "Your cart has all that is available, at today's prices." : 'None of it is available now.'}</p>
      </Stack>
    </Dialog>
  );
}
