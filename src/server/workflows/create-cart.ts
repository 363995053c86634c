import { emptyCart } from '../../domain/ordering/cart.ts';
import type { Limit } from '../infra/limits.ts';
import { networkOf } from '../infra/network.ts';
import { digest } from '../infra/digest.ts';
import type { Services } from '../infra/services.ts';
import { presentStore } from '../modules/catalog/present-store.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { openCart } from '../modules/orders/access.ts';
import { addCart, cartMadeBy } from '../modules/orders/new-cart.ts';
import { offlineProblem } from '../modules/orders/placing-checks.ts';
import { refusalOf } from '../modules/orders/refusals.ts';
import type { StoredOrder } from '../modules/orders/stored-order.ts';

const NEW_CARTS: Limit = { name: 'new-carts', max: 600, seconds: 60 };

export interface Sender {
  memberId: string | undefined;
  ip: string;
  /** The request's `Idempotency-Key`. */
  key: string | undefined;
}

export async function createCart(services: Services, storeId: string, sender: Sender): Promise<StoredOrder> {
  const { db, limits } = services;
  const { memberId, ip, key } = sender;
  await limits.take(NEW_CARTS, networkOf(ip));
  const catalog = await openStore(services, storeId);
  const store = presentStore(services, catalog, Date.now());
  const offline = offlineProblem(store);
  if (offline) throw refusalOf(offline, 409);

  // A key finds a cart, so it counts only together with who sent it.
  const creationKey = key ? digest([store.id, memberId ?? ip, key]) : null;
  const added = await addCart(db, { storeId, memberId, cart: emptyCart(store), creationKey });
  if (added) return { revisions: catalog.revisions, ...added };
  return openCart(services, await cartMadeBy(db, creationKey), memberId);
}
