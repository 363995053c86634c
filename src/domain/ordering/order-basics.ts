import { NO_ADDRESS, splitAddress } from './address.ts';
import { dayLabel } from '../time/clock-labels.ts';
import type {
  AddressCheck,
  BasicsRequest,
  DeliveryAddress,
  Order,
  OrderDays,
  Profile,
  Store,
} from '../generated/order-api.ts';
import type { Refusal } from '../refusal.ts';

/** How the food reaches the diner. Curbside is a kind of takeout. */
export type Handoff = 'takeout' | 'curbside' | 'delivery';

export interface Basics {
  orderType: Order['type'];
  curbside: Order['curbside'];
  orderingFor: Order['ordering_for'];
  orderDate: string;
  eta: string;
  /** As typed, with its zip. */
  primaryAddress: string;
  secondaryAddress: string;
  /** Set only once the address is checked and confirmed. */
  zip: string;
}

export const DEFAULT_BASICS: Basics = {
  orderType: 'takeout',
  curbside: 'false',
  orderingFor: 'now',
  orderDate: '',
  eta: '',
  primaryAddress: '',
  secondaryAddress: '',
  zip: '',
};

/** Whether a new cart will start from `DEFAULT_BASICS`, as far as the store alone can tell. */
export const proposesDefaults = (store: Store): boolean => store.takeout && store.open_now;

export function offeredHandoffs(store: Store): Handoff[] {
  const offered = { takeout: store.takeout, curbside: store.curbside.en, delivery: store.delivery };
  return (['takeout', 'curbside', 'delivery'] as const).filter((handoff) => offered[handoff]);
}

export function handoffLabel(store: Store, handoff: Handoff): string {
  if (handoff === 'curbside') return store.curbside.label_text || 'Drive-through';
  return handoff === 'takeout' ? store.takeout_label || 'Takeout' : store.delivery_label || 'Delivery';
}

export function handoffOf({ orderType, curbside }: Pick<Basics, 'orderType' | 'curbside'>): Handoff {
  return orderType === 'takeout' && curbside === 'true' ? 'curbside' : orderType;
}

export function withHandoff(basics: Basics, handoff: Handoff): Basics {
  const orderType = handoff === 'delivery' ? 'delivery' : 'takeout';
  // Deliveries have slots of their own.
  const eta = orderType === basics.orderType ? basics.eta : '';
  return { ...basics, orderType, curbside: handoff === 'curbside' ? 'true' : 'false', eta };
}

export function basicsOf(order: Order): Basics {
  const later = order.ordering_for === 'later';
  return {
    orderType: order.type,
    curbside: order.curbside,
    orderingFor: order.ordering_for,
    orderDate: (later && order.order_date) || '',
    eta: (later && order.eta) || '',
    primaryAddress: [order.address, order.zip].filter(Boolean).join(' '),
    secondaryAddress: order.address2 ?? '',
    zip: order.zip ?? '',
  };
}

const hasLapsed = (order: Order) =>
  order.restaurant.accepting_orders && !order.is_possible_submit && !order.payment_pending;

/** The order's basics under whatever the diner had chosen before a reload, if the store still offers that. */
export function resumeBasics(order: Order, saved: Partial<Basics> = {}): Basics {
  const basics = basicsOf(order);
  for (const name of Object.keys(basics) as (keyof Basics)[])
    Object.assign(basics, { [name]: saved[name] ?? basics[name] });
  // Known before the days load, so that the dialog opens at its full height.
  if (order.ordering_for === 'now' && hasLapsed(order) && basics.orderType === order.type) basics.orderingFor = 'later';
  const offered = offeredHandoffs(order.restaurant);
  return offered[0] && !offered.includes(handoffOf(basics)) ? withHandoff(basics, offered[0]) : basics;
}

export function differsFromOrder(basics: Basics, order: Order): boolean {
  const held = basicsOf(order);
  const address = basics.orderType === 'delivery' ? (['primaryAddress', 'secondaryAddress', 'zip'] as const) : [];
  return (['orderType', 'orderingFor', 'orderDate', 'eta', ...address] as const).some(
    (name) => basics[name] !== held[name],
  );
}

/** Moves a time that the store cannot serve to the first that it can. */
export function fitToDays(basics: Basics, { asap, days }: OrderDays): Basics {
  const dates = days.filter(({ available }) => available).map(({ date }) => date);
  const fits = basics.orderingFor === 'now' ? asap.available : dates.includes(basics.orderDate);
  if (fits) return basics;
  if (dates[0]) return { ...basics, orderingFor: 'later', orderDate: dates[0], eta: '' };
  return { ...basics, orderingFor: asap.available ? 'now' : 'later', orderDate: '', eta: '' };
}

export function deliveryAddress({ primaryAddress, secondaryAddress }: Basics): DeliveryAddress {
  return { ...splitAddress(primaryAddress), address_line_2: secondaryAddress.trim() };
}

/** The member's own address as they would type it, if it has a street. */
export function savedAddress(profile: Pick<Profile, 'addresses'> | undefined): string | undefined {
  const { address, zip = '' } = profile?.addresses[0] ?? {};
  if (!address) return undefined;
  return splitAddress(address).zip ? address : `${address} ${zip}`.trim();
}

export function basicsRequest(basics: Basics): BasicsRequest {
  return {
    type: basics.orderType,
    ordering_for: basics.orderingFor,
    order_date: basics.orderDate || null,
    eta: basics.eta || null,
    customer_address: basics.orderType === 'delivery' ? deliveryAddress(basics) : undefined,
    curbside: basics.curbside,
  };
}

/** The address that the check proposes in place of one with a wrong zip. */
export function correctedAddress({ code, error, delivery_data }: AddressCheck): string | undefined {
  const { house, street, uzip } = delivery_data?.location ?? {};
  const isWrongZip = code === 'check_zip' || error?.toLowerCase().includes('check zip code');
  return isWrongZip && house && street && uzip ? `${house} ${street} ${uzip}` : undefined;
}

/** `Field name: message` for each field at fault, or else the refusal's own sentence. */
export function describeRefusal({ message, details }: Refusal): string {
  const faults = Object.entries(details.field_errors ?? {}).map(
    ([field, fault]) => `${field.charAt(0).toUpperCase()}${field.slice(1).replaceAll('_', ' ')}: ${fault}`,
  );
  return faults.join(' ') || message;
}

/** What keeps confirmed basics from holding any longer. */
export function basicsFault(order: Order): string | undefined {
  if (order.type === 'delivery' && !order.address) return NO_ADDRESS.display_message;
  return hasLapsed(order) ? 'This time is no longer available.' : undefined;
}

/** `ASAP`, or `Tomorrow at 9:30 AM`. */
export function describeTime({ ordering_for, order_date, eta, restaurant }: Order): string {
  return ordering_for === 'later' && order_date ? `${dayLabel(order_date, restaurant.today)} at ${eta}` : 'ASAP';
}
