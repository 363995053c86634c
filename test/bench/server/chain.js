// The catalog and the orders that both servers are given.
import zipcodes from 'zipcodes';

export const USUAL_SIZE = { stores: 10_000, items: 150, pastOrders: 100_000 };
export const TAX_PERCENT = 7;
export const DINER = { firstName: 'Test', lastName: 'Diner' };

const MILITARY_MAIL = ['AA', 'AE', 'AP'];
const PLENTY = 1_000_000;

export const PLACES = Object.values(zipcodes.codes).filter(
  ({ country, state, latitude, longitude }) =>
    country === 'US' && !MILITARY_MAIL.includes(state) && latitude > 25 && latitude < 49 && longitude < -67,
);

/** Two sizes each, and every third item has counted stock. Whole dollars keep the two ways of rounding tax alike. */
export function menuOf(count) {
  const extras = ['Cheese', 'Bacon', 'Onion', 'Peppers'].map((name) => ({ name, price: 1 }));
  return Array.from({ length: count }, (_, index) => ({
    id: `item-${1000 + index}`,
    name: `Sandwich ${1000 + index}`,
    description: 'Made to order on a toasted roll, with lettuce, tomato and house dressing.',
    category: `Counter ${index % 10}`,
    prices: [
      { name: 'Small', price: 3 + (index % 7) },
      { name: 'Large', price: 5 + (index % 7), is_default: true },
    ],
    enable_quantity: true,
    ...(index % 3 === 0 && { stock: PLENTY }),
    ...(index % 3 === 1 && { option_groups: [{ name: 'Extras', min: 0, max: 4, options: extras }] }),
  }));
}

/** Spread over the country as its zip codes are. They never close, and every order books a place in a slot. */
export function storesOf(count) {
  const hours = Object.fromEntries('mon tue wed thu fri sat sun'.split(' ').map((day) => [day, '00:00-24:00']));
  return Array.from({ length: count }, (_, index) => {
    const { city, state, zip, latitude, longitude } = PLACES[Math.floor((index * PLACES.length) / count)];
    return {
      id: `store-${index}`,
      name: `Store ${index}`,
      address: `${index + 1} Main Street`,
      ...{ city, state, zip, lat: latitude + (index % 5) / 500, long: longitude, hours },
      tz: 'America/New_York',
      takeout: true,
      taxes: [{ name: 'Sales tax', type: 'tax', percent: TAX_PERCENT }],
      lead_minutes: 15,
      slot_minutes: 15,
      slot_capacity: 10_000,
      allowed_payment_types: ['pip', 'cc'],
    };
  });
}

/** Three neighbours on the menu, so one is counted. Each line has the cart's total with tax once it is in. */
export function linesOf(orderNumber, menu) {
  let dollars = 0;
  return [1, 2, 1].map((quantity, line) => {
    const item = menu[(orderNumber * 7 + line) % menu.length];
    const size = item.prices[(orderNumber + line) % 2];
    dollars += size.price * quantity;
    return { id: item.id, size: size.name, quantity, totalCents: dollars * (100 + TAX_PERCENT) };
  });
}
