import type {
  BasicsRequest,
  ComboChoices,
  ComboRequest,
  ItemChoices,
  ItemRequest,
  Order,
  TipRequest,
} from '../generated/order-api.ts';

export type CartEdit =
  | { kind: 'addItem'; item: ItemRequest }
  | { kind: 'updateItem'; lineId: string; choices: ItemChoices }
  | { kind: 'removeItem'; lineId: string }
  | { kind: 'addCombo'; combo: ComboRequest }
  | { kind: 'updateCombo'; comboId: string; choices: ComboChoices }
  | { kind: 'removeCombo'; comboId: string }
  | { kind: 'applyCoupon'; code: string }
  | { kind: 'removeCoupon'; code: string }
  | { kind: 'applyReward' | 'removeReward'; rewardId: string }
  | { kind: 'setTip'; tip: TipRequest }
  | { kind: 'removeTip' }
  | { kind: 'setBasics'; basics: BasicsRequest };

/** `key` is the edit's Idempotency-Key, so sending it again is always safe. */
export type QueuedEdit = CartEdit & { key: string };

/** Whether the edit still makes sense when its cart is replaced by an empty one. */
export function suitsAnyCart(edit: CartEdit): boolean {
  return edit.kind === 'addItem' || edit.kind === 'addCombo' || edit.kind === 'setBasics';
}

/** Whether the diner only agrees to the takeout for now that the order has, and that the store can serve. */
export function agreesToOrder({ type, ordering_for, curbside }: BasicsRequest, order: Order): boolean {
  const isSame = type === order.type && ordering_for === order.ordering_for && curbside === order.curbside;
  return isSame && type === 'takeout' && ordering_for === 'now' && order.is_possible_submit;
}

/** Such an agreement counts from the moment it is queued. Any other choice waits for the server's word. */
export function hasQueuedAgreement(order: Order, queue: readonly CartEdit[]): boolean {
  return queue.some((edit) => edit.kind === 'setBasics' && agreesToOrder(edit.basics, order));
}

function preview(order: Order, edit: CartEdit): Order {
  switch (edit.kind) {
    case 'updateItem':
      return {
        ...order,
        items: order.items.map((line) =>
          line.id === edit.lineId ? { ...line, quantity: edit.choices.quantity ?? line.quantity } : line,
        ),
      };
    case 'removeItem':
      return { ...order, items: order.items.filter((line) => line.id !== edit.lineId) };
    case 'removeCombo':
      return {
        ...order,
        items: order.items.filter((line) => line.combo_id !== edit.comboId),
        combos: order.combos.filter((combo) => combo.id !== edit.comboId),
      };
    case 'removeCoupon':
      return { ...order, active_coupons: order.active_coupons.filter((coupon) => coupon.code !== edit.code) };
    default:
      return order;
  }
}

/** The order with the waiting edits' quantities and removals. Every amount stays the server's. */
export function previewOrder(order: Order, queue: readonly CartEdit[]): Order {
  return queue.reduce(preview, order);
}

/** The number on the cart link. A combo counts once, and additions count as soon as they are queued. */
export function countItems(order: Order | undefined, queue: readonly CartEdit[] = []): number {
  const { items = [], combos = [] } = order ? previewOrder(order, queue) : {};
  const quantities = [
    ...items.map((line) => (line.combo_id ? 0 : line.quantity)),
    ...queue.map((edit) => (edit.kind === 'addItem' ? (edit.item.quantity ?? 1) : Number(edit.kind === 'addCombo'))),
  ];
  return quantities.reduce((sum, quantity) => sum + quantity, combos.length);
}
