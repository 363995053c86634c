import type { Order, Placement, Store } from '../../domain/generated/order-api.ts';
import type { Db } from '../db/database.ts';
import { recordPlacement } from '../fulfilment/placement.ts';
import { placeOrder } from '../orders/checkout.ts';
import { presentPlaced } from '../orders/present.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';

export function placementOf(order: StoredOrder | undefined): Placement {
  if (!order?.token) throw new Error('The order has not been placed.');
  return { id: order.id, token: order.token };
}

/** Places a frozen cart and hands it to the store, all in `trx`. Call `announce` after the commit. */
export async function placeFrozen(
  services: Services,
  trx: Db,
  frozen: StoredOrder,
  store: Store,
  payment: Order['payment'],
) {
  const placed = await placeOrder(trx, frozen, payment);
  const placement = placementOf(placed);
  const announce = await recordPlacement(services, trx, {
    order: presentPlaced(placed, store),
    token: placement.token,
  });
  return { placement, announce };
}
