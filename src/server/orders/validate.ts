import type { FieldAnswers, Validation } from '../../domain/generated/order-api.ts';
import { openStore } from '../catalog/store-catalog.ts';
import type { Services } from '../services.ts';
import { marketFor } from './market.ts';
import { placingProblem } from './placing-checks.ts';
import { priceCart } from './price-cart.ts';
import { paymentPending } from './refusals.ts';
import type { StoredOrder } from './stored-order.ts';

export async function validateCart(
  services: Services,
  stored: StoredOrder,
  answers?: FieldAnswers,
): Promise<Validation> {
  if (stored.frozenBy) throw paymentPending();
  const market = await marketFor(services, await openStore(services, stored.storeId, stored.revisions), stored.cart);
  const problem = placingProblem(stored.cart, priceCart(stored, market), market, answers);
  return { valid: !problem, display_message: '', ...problem };
}
