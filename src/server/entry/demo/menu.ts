import { BAKERY, COFFEE } from './menu/cafe.ts';
import { COMBOS } from './menu/combos.ts';
import { BREAKFAST, CHICKEN, GRILLED, SANDWICHES, SIDES, SOUPS_AND_SALADS } from './menu/kitchen.ts';
import { BEER_AND_WINE, CIGARS, DRINKS, GROCERY, LIQUOR, SNACKS } from './menu/market.ts';
import { PIZZA } from './menu/pizza.ts';

export const DEMO_MENU = [
  ...PIZZA,
  ...COMBOS,
  ...BREAKFAST,
  ...SANDWICHES,
  ...CHICKEN,
  ...GRILLED,
  ...SOUPS_AND_SALADS,
  ...SIDES,
  ...COFFEE,
  ...BAKERY,
  ...DRINKS,
  ...SNACKS,
  ...GROCERY,
  ...BEER_AND_WINE,
  ...LIQUOR,
  ...CIGARS,
];

/** One store's own prices and availability. */
export const ISLAND_MENU = [
  { id: 'cola', price: 2.75 },
  { id: 'firewood', price: 9.99 },
  { id: 'slush', available: false },
];
