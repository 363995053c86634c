import type { Insertable } from 'kysely';
import type { Cart } from '../../../domain/ordering/cart.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import { cartExpiry } from './expiry.ts';
import { newOrderId } from './ids.ts';
import type { StoredOrder } from './stored-order.ts';
import type { OrderRow } from './tables.ts';

const insertCart = prepared((db, row: Insertable<OrderRow>) =>
  db
    .insertInto('orders')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

interface NewCart {
  storeId: string;
  memberId: string | undefined;
  cart: Cart;
  /** A digest of the creating request's `Idempotency-Key`, and of who sent it. */
  creationKey: string | null;
}

/** Nothing, where the creation key has made a cart already. */
export async function addCart(
  db: Db,
  { storeId, memberId, cart, creationKey }: NewCart,
): Promise<StoredOrder | undefined> {
  const made = { id: newOrderId(), status: 'open', version: 1 } as const;
  const { numAffectedRows } = await insertCart(db, {
    store_id: storeId,
    member_id: memberId,
    cart: JSON.stringify(cart),
    applied: '',
    creation_key: creationKey,
    expires_at: cartExpiry(cart, Date.now()),
    ...made,
  });
  return numAffectedRows ? { storeId, memberId, cart, applied: [], ...made } : undefined;
}

export async function cartMadeBy(db: Db, creationKey: string | null): Promise<string> {
  const made = db.selectFrom('orders').select('id').where('creation_key', '=', creationKey);
  return (await made.executeTakeFirstOrThrow()).id;
}
