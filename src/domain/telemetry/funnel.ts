import type { ShopFact } from './facts.ts';
import type { Order } from '../generated/order-api.ts';
import { toCents, toDollars } from '../pricing/money.ts';
import { shareAmong } from '../pricing/shares.ts';

interface FunnelItem {
  item_id: string;
  item_name: string;
  item_category?: string;
  item_variant?: string;
  price: number;
  discount?: number;
  quantity: number;
}

/** A GA4 e-commerce event. It holds nothing that a diner typed. */
export interface FunnelEvent {
  event: string;
  ecommerce: { currency: 'USD'; value: number; items: FunnelItem[]; transaction_id?: string };
}

const MAX_ITEMS = 200;
// Enough to tell orders apart and to find one in the export, and too little to open it.
const TRANSACTION_ID_LENGTH = 13;

/** GA4 wants each unit's price after its discount. Where a line's does not divide evenly, the line is listed twice. */
function discounted(item: FunnelItem, lineDiscount = 0): FunnelItem[] {
  return shareAmong(toCents(lineDiscount), [{ count: item.quantity }], () => 1).map(({ count, cents }) => ({
    ...item,
    price: toDollars(toCents(item.price) - cents),
    ...(cents > 0 && { discount: toDollars(cents) }),
    quantity: count,
  }));
}

function itemsOf({ items, combos }: Order): FunnelItem[] {
  return [
    ...items
      .filter((line) => !line.combo_id)
      .flatMap(({ menuitem, name, category, size, price, quantity, discount }) =>
        discounted(
          {
            item_id: menuitem,
            item_name: name,
            item_category: category,
            item_variant: size || undefined,
            price,
            quantity,
          },
          discount,
        ),
      ),
    ...combos.flatMap(({ combo_item_id, name, total_price, discount }) =>
      discounted({ item_id: combo_item_id, item_name: name, price: total_price, quantity: 1 }, discount),
    ),
  ];
}

/** By the price before any discount, so that a unit which comes into a deal is neither removed nor added. */
const kindOf = ({ item_id, item_variant, price, discount = 0 }: FunnelItem): string =>
  JSON.stringify([item_id, item_variant, toCents(price) + toCents(discount)]);

/** The units that `more` has and `less` lacks. */
function surplus(more: Order, less: Order): FunnelItem[] {
  const matchable = new Map<string, number>();
  for (const item of itemsOf(less)) matchable.set(kindOf(item), (matchable.get(kindOf(item)) ?? 0) + item.quantity);
  return itemsOf(more).flatMap((item) => {
    const matched = Math.min(item.quantity, matchable.get(kindOf(item)) ?? 0);
    matchable.set(kindOf(item), (matchable.get(kindOf(item)) ?? 0) - matched);
    return matched < item.quantity ? [{ ...item, quantity: item.quantity - matched }] : [];
  });
}

function funnelEvent(event: string, items: FunnelItem[], more = {}): FunnelEvent[] {
  const cents = items.reduce((sum, { price, quantity }) => sum + toCents(price) * quantity, 0);
  const ecommerce = { currency: 'USD' as const, value: toDollars(cents), ...more, items: items.slice(0, MAX_ITEMS) };
  return items.length > 0 ? [{ event, ecommerce }] : [];
}

const couponOf = (order: Order) => ({ coupon: order.active_coupons.map(({ code }) => code).join(',') || undefined });

export function funnelEvents(fact: ShopFact): FunnelEvent[] {
  switch (fact.type) {
    case 'item.viewed': {
      const { id, name, category, price } = fact.item;
      return funnelEvent('view_item', [{ item_id: id, item_name: name, item_category: category, price, quantity: 1 }]);
    }
    case 'cart.edited':
      return [
        ...funnelEvent('remove_from_cart', surplus(fact.before, fact.after)),
        ...funnelEvent('add_to_cart', surplus(fact.after, fact.before)),
      ];
    case 'cart.viewed':
      return funnelEvent('view_cart', itemsOf(fact.order));
    case 'checkout.begun':
      return funnelEvent('begin_checkout', itemsOf(fact.order), couponOf(fact.order));
    case 'order.placed':
      return funnelEvent('purchase', itemsOf(fact.order), {
        transaction_id: fact.order.id.slice(0, TRANSACTION_ID_LENGTH),
        tax: fact.order.tax,
        shipping: fact.order.delivery_fee,
        ...couponOf(fact.order),
      });
    default:
      return [];
  }
}
