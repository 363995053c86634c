import type { BasicsRequest, StoreProfile } from '../../../domain/generated/order-api.ts';
import type { Cart, CartAddress } from '../../../domain/ordering/cart.ts';
import type { AddressVerdict } from '../../../domain/ordering/delivery-zone.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isCalendarDate } from '../../../domain/time/calendar.ts';
import { parseClock } from '../../../domain/time/clock-labels.ts';
import { isWithinHorizon, scheduledDue, settingsAt } from '../../../domain/time/slots.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import type { StoreCatalog } from '../catalog/store-catalog.ts';
import type { CartEdit } from './cart-edit.ts';
import { slotProblem, typeProblem } from './placing-checks.ts';
import { refusalOf } from './refusals.ts';

function withType(cart: Cart, request: BasicsRequest, store: StoreProfile): Cart {
  const type = request.type === 'pickup' ? 'takeout' : (request.type ?? cart.type);
  const curbOnly = store.curbside.en && !store.takeout;
  const curbside = type === 'takeout' && String(request.curbside ?? (cart.curbside || curbOnly)) === 'true';
  const typed = { ...cart, type, curbside };
  const problem = typeProblem(typed, store);
  if (problem) throw refusalOf(problem);
  return typed;
}

function minutesOf(eta: string): number {
  const minutes = parseClock(eta);
  if (minutes === undefined) throw new Refusal(422, 'invalid_time', `"${eta}" is not a time such as 9:30 AM.`);
  return minutes;
}

function checkDate(date: string, catalog: StoreCatalog): void {
  if (!isCalendarDate(date)) throw new Refusal(422, 'invalid_date', `"${date}" is not a date such as 2027-01-31.`);
  if (isWithinHorizon(catalog, date, Date.now())) return;
  throw new Refusal(422, 'time_unavailable', 'Please choose today or one of the next 29 days.');
}

/** A new date clears the time that went with the old one. */
function withTime(cart: Cart, { ordering_for, order_date, eta }: BasicsRequest, catalog: StoreCatalog): Cart {
  const orderingFor = ordering_for ?? (order_date || eta ? 'later' : cart.orderingFor);
  if (orderingFor === 'now') return Object.assign({}, cart, { orderingFor, date: undefined, minutes: undefined });

  const date = order_date === undefined ? cart.date : order_date || undefined;
  if (order_date) checkDate(order_date, catalog);
  const kept = eta === undefined && date === cart.date ? cart.minutes : undefined;
  const minutes = eta ? minutesOf(eta) : kept;
  if (eta && date && minutes !== undefined) {
    const problem = slotProblem(minutes, scheduledDue(catalog, cart.type, { date, minutes }, Date.now()), catalog);
    if (problem) throw refusalOf(problem, problem.error === 'slot_full' ? 409 : 422);
  }
  return { ...cart, orderingFor, date, minutes };
}

/** A provider's quote is for one address. */
export function deliveringTo(cart: Cart, address: CartAddress | undefined): Cart {
  const same = address?.address === cart.address?.address && address?.zip === cart.address?.zip;
  return { ...cart, address, addressProblem: undefined, deliveryQuote: same ? cart.deliveryQuote : undefined };
}

/** A request that names a time is held to the store's settings at that time. */
function settingsAsked({ ordering_for, order_date: date, eta }: BasicsRequest, catalog: StoreCatalog): StoreProfile {
  if (ordering_for === 'now') return settingsAt(catalog, localTime(catalog.store.tz, Date.now()));
  if (!date || !isCalendarDate(date)) return catalog.store;
  return settingsAt(catalog, { date, minutes: (eta && parseClock(eta)) || 0 });
}

export function withTypeAndTime(cart: Cart, request: BasicsRequest, catalog: StoreCatalog): Cart {
  return withTime(withType(cart, request, settingsAsked(request, catalog)), request, catalog);
}

/** A failed check also drops the address that passed before: the diner has said that they are somewhere else. */
export function keepVerdict({ address, problem }: AddressVerdict): CartEdit {
  return (cart) => ({
    cart: problem ? { ...deliveringTo(cart, undefined), addressProblem: problem } : deliveringTo(cart, address),
  });
}
