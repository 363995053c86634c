import type { Order } from '../../domain/generated/order-api.ts';
import { shownOffers } from '../../domain/offers/present-savings.ts';
import { sizeProblem } from '../../domain/ordering/cart-size.ts';
import { withChoiceIds, withCurrentNames } from '../../domain/ordering/choice-ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { digest } from '../infra/digest.ts';
import type { Services } from '../infra/services.ts';
import { openStore } from '../modules/catalog/store-catalog.ts';
import { openCart } from '../modules/orders/access.ts';
import type { CartEdit } from '../modules/orders/cart-edit.ts';
import { deliveryQuoteAt } from '../modules/orders/delivery-quote.ts';
import { catalogFor, menuWithIds } from '../modules/orders/due-catalog.ts';
import { cartExpiry } from '../modules/orders/expiry.ts';
import { priceCart } from '../modules/orders/price-cart.ts';
import { cartChanged, cartFrozen, refusalOf } from '../modules/orders/refusals.ts';
import { saveEdit } from '../modules/orders/save-edit.ts';
import type { StoredOrder } from '../modules/orders/stored-order.ts';
import { noteStep } from '../modules/reports/funnel.ts';
import { loadPricingContext, presentOrder } from './price-order.ts';
import { withCourierQuote } from './quote-courier.ts';

const MAX_TRIES = 100;
const KEYS_KEPT = 200;
const DIGEST_LENGTH = 10;

export interface EditRequest {
  id: string;
  memberId: string | undefined;
  key: string | undefined;
  /** What was asked, to tell a repeat from another request under the same key. */
  content: unknown;
}

function markOf({ key, content }: EditRequest): string | undefined {
  return key && digest(key).slice(0, DIGEST_LENGTH) + digest(content).slice(0, DIGEST_LENGTH);
}

function isRepeat({ applied }: StoredOrder, mark: string): boolean {
  const earlier = applied.find((other) => other.startsWith(mark.slice(0, DIGEST_LENGTH)));
  if (earlier === undefined || earlier === mark) return earlier === mark;
  throw new Refusal(422, 'idempotency_key_reused', 'That Idempotency-Key has been used for a different request.');
}

async function tryEdit(
  services: Services,
  stored: StoredOrder,
  edit: CartEdit,
  mark?: string,
): Promise<Order | undefined> {
  const current = await openStore(services, stored.storeId, stored.revisions);
  const catalog = await catalogFor(stored.cart, current, Date.now());
  const before = withCurrentNames(stored.cart, menuWithIds(catalog));
  const edited = await edit(before, catalog);
  const tooLarge = sizeProblem(stored.cart, edited.cart);
  if (tooLarge) throw refusalOf(tooLarge);
  const quoted = await withCourierQuote(
    services,
    stored.id,
    withChoiceIds(edited.cart, before, menuWithIds(catalog)),
    current,
  );
  const context = await loadPricingContext(services, current, { ...stored, cart: quoted });
  const deliveryQuote = deliveryQuoteAt(quoted, context.store, context.now);
  // Once the lines have changed, the diner expects a new total, and a lost offer needs no explaining.
  const shown = edited.cart.entries === before.entries ? stored.cart.shownOffers : undefined;
  const cart = Object.assign({}, quoted, { deliveryQuote, shownOffers: shown });
  const priced = priceCart({ ...stored, cart, version: stored.version + 1 }, context);
  edited.verify?.(priced);

  const saved = await saveEdit(services.db, stored, {
    cart: JSON.stringify({ ...cart, shownOffers: shownOffers(priced.discounted, shown) }),
    applied: mark ? [...stored.applied, mark].slice(-KEYS_KEPT).join(' ') : undefined,
    expires_at: cartExpiry(cart, context.now),
  });
  if (!saved) return undefined;
  if (cart.entries.length > 0) noteStep(services, stored.id, current.store, edited.setsBasics ? 'basics' : 'cart');
  return Object.assign(priced.order, priced.advice());
}

/** Applies an edit once, whole or not at all. Where another request wrote first, it starts over on the new cart. */
export async function editCart(services: Services, request: EditRequest, edit: CartEdit): Promise<Order> {
  const mark = markOf(request);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const stored = await openCart(services, request.id, request.memberId);
    if (mark && isRepeat(stored, mark)) return presentOrder(services, stored);
    if (stored.frozenBy) throw cartFrozen();
    const order = await tryEdit(services, stored, edit, mark);
    if (order) return order;
  }
  throw cartChanged();
}
