import { useSelector } from '@xstate/react';
import { memo, useRef } from 'react';
import type { CartEdit } from '../../domain/ordering/cart-edits.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { connectCart, provideCart } from '../../runtime/cart.ts';
import { useFlow, useRuntime } from '../../runtime/context.ts';
import { useCartCarrier } from '../../runtime/use-cart.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { OrderLines, type OrderEntry } from '../../ui/order-lines.tsx';
import { Stack } from '../../ui/page.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import styles from './cart.module.css';

const REFUSED_ELSEWHERE: CartEdit['kind'][] = ['applyCoupon', 'setBasics', 'setTip', 'removeTip'];

interface CartLinesProps {
  order: Order;
  pending: boolean;
  /** For the payment step, where only a line that can no longer be ordered has a control. */
  summary?: boolean;
}

export const CartLines = memo(function CartLines({ order, pending, summary }: CartLinesProps) {
  const { links, order: orderActor } = useRuntime();
  const rolledBack = useSelector(orderActor, ({ context }) => context.rolledBack);
  const cart = useFlow(provideCart, undefined, connectCart);
  const snapshot = useSelector(cart, (state) => state);
  const list = useRef<HTMLDivElement>(null);
  const carryCart = useCartCarrier();
  const locked = snapshot.hasTag('locked');
  const edit = (wanted: CartEdit) => cart.send({ type: 'line.edited', edit: wanted });

  function controls(entry: OrderEntry) {
    const line = 'menuitem' in entry ? entry : undefined;
    const remove = (
      <Button
        variant="quiet"
        size="small"
        icon="trash"
        aria-label={`Remove ${entry.name}`}
        aria-disabled={locked || undefined}
        onClick={() => {
          edit(line ? { kind: 'removeItem', lineId: entry.id } : { kind: 'removeCombo', comboId: entry.id });
          list.current?.focus({ preventScroll: true });
        }}
      >
        Remove
      </Button>
    );
    if (summary) {
      const isAtFault = entry.problem ?? order.items.some((part) => part.combo_id === entry.id && part.problem);
      return isAtFault && remove;
    }
    const itemId = 'menuitem' in entry ? entry.menuitem : entry.combo_item_id;
    return (
      <>
        {line && (line.enable_quantity || line.quantity > 1) && (
          <Stepper
            label={`quantity of ${line.name}`}
            value={line.quantity}
            disabled={locked}
            onChange={(quantity) => edit({ kind: 'updateItem', lineId: line.id, choices: { quantity } })}
          />
        )}
        <span className={styles.links}>
          <ButtonLink
            variant="quiet"
            size="small"
            aria-label={`Edit ${entry.name}`}
            href={carryCart(links.item(order.restaurant.id, itemId, entry.id), order.id)}
          >
            Edit
          </ButtonLink>
          {remove}
        </span>
      </>
    );
  }

  return (
    <Stack ref={list} tabIndex={-1}>
      {rolledBack && !REFUSED_ELSEWHERE.includes(rolledBack.edit.kind) && (
        <Alert kind="error">{rolledBack.refusal.message}</Alert>
      )}
      <OrderLines order={order} pending={pending} compact={summary} actions={controls} />
    </Stack>
  );
});
