import type { AddressCheck, BasicsRequest, DeliveryAddress, StoreProfile } from '../../domain/generated/order-api.ts';
import type { Cart } from '../../domain/ordering/cart.ts';
import type { Services } from '../infra/services.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { judgeAddress, presentVerdict } from '../modules/locations/judge-address.ts';
import { openCart } from '../modules/orders/access.ts';
import { deliveringTo, keepVerdict, withTypeAndTime } from '../modules/orders/basics-edits.ts';
import type { CartEdit } from '../modules/orders/cart-edit.ts';
import { typeProblem } from '../modules/orders/placing-checks.ts';
import { refusalOf } from '../modules/orders/refusals.ts';
import { editCart, type EditRequest } from './edit-cart.ts';

async function withAddress(cart: Cart, { customer_address: given }: BasicsRequest, store: StoreProfile): Promise<Cart> {
  if (given === undefined || cart.type !== 'delivery') return cart;
  if (!given) return deliveringTo(cart, undefined);
  const { address, problem } = await judgeAddress(store, typeof given === 'string' ? { address: given } : given);
  if (problem) throw refusalOf(problem);
  return deliveringTo(cart, address);
}

export function setBasics(request: BasicsRequest): CartEdit {
  return async (cart, catalog) => {
    const timed = withTypeAndTime(cart, request, catalog);
    return { cart: await withAddress(timed, request, catalog.store) };
  };
}

/** The verdict replaces or drops the cart's address, unless it is asked for with `checkOnly`. */
export async function checkAddress(
  services: Services,
  request: EditRequest,
  typed: DeliveryAddress,
  checkOnly = false,
): Promise<AddressCheck> {
  const { storeId } = await openCart(services, request.id, request.memberId);
  const { store } = await openStore(services, storeId);
  const notOffered = typeProblem({ type: 'delivery', curbside: false }, store);
  if (notOffered) return { error: notOffered.display_message, code: notOffered.error };

  const verdict = await judgeAddress(store, typed);
  if (checkOnly) return presentVerdict(verdict, store.delivery_fee);
  const order = await editCart(services, request, keepVerdict(verdict));
  return presentVerdict(verdict, order.type === 'delivery' ? order.delivery_fee : store.delivery_fee);
}
