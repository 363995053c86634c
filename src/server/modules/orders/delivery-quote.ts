import type { StoreProfile } from '../../../domain/generated/order-api.ts';
import type { Cart } from '../../../domain/ordering/cart.ts';
import { MINUTE_MS } from '../../../domain/time/calendar.ts';

/** A provider's fee holds until its quote expires, and is then quoted afresh. No courier service is called. */
export function deliveryQuoteAt(cart: Cart, store: StoreProfile, now: number): Cart['deliveryQuote'] {
  if (cart.type !== 'delivery' || !store.dsp) return undefined;
  if (cart.deliveryQuote && cart.deliveryQuote.expiresAt > now) return cart.deliveryQuote;
  return { fee: store.delivery_fee, expiresAt: now + store.dsp.quote_minutes * MINUTE_MS };
}
