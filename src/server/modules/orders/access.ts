import { Refusal } from '../../../domain/refusal.ts';
import { isSameSecret } from '../../infra/digest.ts';
import type { Services } from '../../infra/services.ts';
import { orderNotFound, orderPlaced } from './refusals.ts';
import { loadOrder, writeOrder, type StoredOrder } from './stored-order.ts';

export interface Caller {
  memberId?: string;
  token?: string;
}

const forbidden = () => new Refusal(403, 'forbidden', "You don't have access to this order.");

/**
 * A guest's cart opens to its id and a member's to their login; a placed order opens to its token or its owner's
 * login. A guest's cart becomes the cart of the first member who opens it.
 */
export async function openOrder(services: Services, id: string, caller: Caller): Promise<StoredOrder> {
  const { memberId, token } = caller;
  const stored = await loadOrder(services.db, id);
  if (!stored) throw orderNotFound();
  if (memberId && stored.memberId === memberId) return stored;

  if (stored.status !== 'open') {
    if (stored.token && token && isSameSecret(stored.token, token)) return stored;
    throw token ? forbidden() : orderPlaced();
  }
  if (stored.memberId) throw forbidden();
  if (!memberId || stored.frozenBy) return stored;

  await writeOrder(services.db, stored, { member_id: memberId });
  return openOrder(services, id, caller);
}

/** An order that has not been placed. Its payment may be in flight. */
export async function openCart(services: Services, id: string, memberId: string | undefined): Promise<StoredOrder> {
  const stored = await openOrder(services, id, { memberId });
  if (stored.status !== 'open') throw orderPlaced();
  return stored;
}
