import type { Insertable } from 'kysely';
import { emptyCart } from '../../domain/ordering/cart.ts';
import { presentStore } from '../catalog/present-store.ts';
import { readStoreRevisions } from '../catalog/revisions.ts';
import { openStore } from '../catalog/store-catalog.ts';
import { prepared } from '../db/prepared.ts';
import type { Limit } from '../http/limits.ts';
import { networkOf } from '../http/network.ts';
import type { Services } from '../services.ts';
import { openCart } from './access.ts';
import { cartExpiry } from './expiry.ts';
import { digest, newOrderId } from './ids.ts';
import { offlineProblem } from './placing-checks.ts';
import { refusalOf } from './refusals.ts';
import { storedOrderOf, type StoredOrder } from './stored-order.ts';
import type { OrderRow } from './tables.ts';

const NEW_CARTS: Limit = { name: 'new-carts', max: 600, seconds: 60 };

const insertCart = prepared((db, row: Insertable<OrderRow>) =>
  db
    .insertInto('orders')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll(),
);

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
  const now = Date.now();
  const revisions = await readStoreRevisions(db, storeId);
  const store = presentStore(services, await openStore(services, storeId, revisions), now);
  const offline = offlineProblem(store);
  if (offline) throw refusalOf(offline, 409);

  const cart = emptyCart(store);
  // A key finds a cart, so it counts only together with who sent it.
  const creationKey = key ? digest([store.id, memberId ?? ip, key]) : null;
  const { rows } = await insertCart(db, {
    id: newOrderId(),
    store_id: store.id,
    member_id: memberId,
    status: 'open',
    version: 1,
    cart: JSON.stringify(cart),
    applied: '',
    creation_key: creationKey,
    expires_at: cartExpiry(cart, now),
  });
  if (rows[0]) return { ...storedOrderOf(rows[0]), revisions };

  const first = await db
    .selectFrom('orders')
    .select('id')
    .where('creation_key', '=', creationKey)
    .executeTakeFirstOrThrow();
  return openCart(services, first.id, memberId);
}
