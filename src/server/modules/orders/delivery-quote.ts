// What a delivery adds to a cart's price. It calls nobody: a courier's quote is on the cart already.
import type { Order, PaymentType, Store, StoreProfile } from '../../../domain/generated/order-api.ts';
import type { Cart } from '../../../domain/ordering/cart.ts';
import { centsToFreeDelivery, feeWithCourier, minimumProblem, ownFee } from '../../../domain/ordering/delivery-fee.ts';
import { driverAddress } from '../../../domain/ordering/driver-address.ts';
import { toCents, toDollars } from '../../../domain/pricing/money.ts';
import { MINUTE_MS, unixSeconds } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';

/** For a provider that is only named: the store's own fee, which holds until it expires and is then quoted afresh. */
export function deliveryQuoteAt(cart: Cart, store: Store, now: number): Cart['deliveryQuote'] {
  if (cart.type !== 'delivery' || !store.dsp || store.courier) return undefined;
  if (cart.deliveryQuote && cart.deliveryQuote.expiresAt > now) return cart.deliveryQuote;
  return { fee: ownFee(store, cart.address?.zip), expiresAt: now + store.dsp.quote_minutes * MINUTE_MS };
}

/** In dollars, whatever is in the cart. */
export function feeToAddress({ address, courierQuote }: Cart, store: StoreProfile): number {
  const offer = courierQuote?.offer;
  return offer ? feeWithCourier(store, address?.zip, offer.feeCents) : ownFee(store, address?.zip);
}

/** Before any offer. */
export function deliveryFeeCents(cart: Cart, store: Store, now: number, subtotalCents: number): number {
  if (cart.type !== 'delivery' || centsToFreeDelivery(store, subtotalCents) === 0) return 0;
  return toCents(deliveryQuoteAt(cart, store, now)?.fee ?? feeToAddress(cart, store));
}

export function providerFields(
  { tz }: StoreProfile,
  dsp: string | undefined,
  expiresAt: number,
): Pick<Order, 'dsp' | 'delivery_exp_display' | 'delivery_exp_timestamp'> {
  return {
    dsp,
    delivery_exp_display: formatClock(localTime(tz, expiresAt).minutes),
    delivery_exp_timestamp: unixSeconds(expiresAt),
  };
}

/** `feeCents` is what is left of the fee after offers. */
export function deliveryFields(
  cart: Cart,
  store: Store,
  now: number,
  { subtotalCents, feeCents }: { subtotalCents: number; feeCents: number },
): Partial<Order> {
  if (cart.type !== 'delivery') return {};
  const { address, courierQuote } = cart;
  const quote = courierQuote ?? deliveryQuoteAt(cart, store, now);
  const gapCents = feeCents > 0 && centsToFreeDelivery(store, subtotalCents);
  return {
    ...(address && {
      address: address.address,
      address2: address.line2,
      zip: address.zip,
      location: { formatted_address: driverAddress(address) },
    }),
    delivery_type: quote ? 'dsp' : 'store',
    ...(quote && providerFields(store, courierQuote?.provider ?? store.dsp?.name, quote.expiresAt)),
    courier: courierQuote && { state: 'scheduled' },
    delivery_problem: courierQuote?.problem ?? minimumProblem(store, subtotalCents),
    free_delivery_gap: gapCents ? toDollars(gapCents) : undefined,
  };
}

/** A courier collects no money. */
export function paymentTypesFor(cart: Cart, { courier, allowed_payment_types }: Store): PaymentType[] {
  return cart.type === 'delivery' && courier
    ? allowed_payment_types.filter((type) => type === 'cc')
    : allowed_payment_types;
}
