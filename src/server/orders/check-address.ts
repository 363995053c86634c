import type { AddressCheck, DeliveryAddress } from '../../domain/generated/order-api.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';
import { openCart } from './access.ts';
import { keepVerdict } from './basics-edits.ts';
import { judgeAddress, presentVerdict } from './delivery-zone.ts';
import { editCart, type EditRequest } from './edit-cart.ts';
import { typeProblem } from './placing-checks.ts';

export async function checkAddress(
  services: Services,
  request: EditRequest,
  typed: DeliveryAddress,
): Promise<AddressCheck> {
  const { storeId } = await openCart(services, request.id, request.memberId);
  const { store } = await openStore(services, storeId);
  const notOffered = typeProblem({ type: 'delivery', curbside: false }, store);
  if (notOffered) return { error: notOffered.display_message, code: notOffered.error };

  const verdict = await judgeAddress(store, typed);
  const order = await editCart(services, request, keepVerdict(verdict));
  return presentVerdict(verdict, order.type === 'delivery' ? order.delivery_fee : store.delivery_fee);
}
