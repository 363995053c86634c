// Fifty offers on the demo chain's menu, all live at once. Meal deals join nearly every category to the drinks.
const [COFFEE, BAKERY, BREAKFAST, SUBS, GRILL] = [
  'Coffee and Tea',
  'Bakery',
  'Breakfast',
  'Sandwiches',
  'Burgers and Grill',
];
const [CHICKEN, SOUPS, SIDES, PIZZA] = ['Fried Chicken', 'Soups and Salads', 'Sides', 'Pizza'];
const [DRINKS, SNACKS, GROCERY] = ['Drinks', 'Snacks and Sweets', 'Grocery'];

const from = (qty, categories, more = {}) => ({ qty, categories: [categories].flat(), ...more });
const named = (qty, items, more = {}) => ({ qty, items: [items].flat(), ...more });
const free = { percent: 100 };
const distinct = { distinct: true };

// prettier-ignore
const TERMS = {
  'two-drinks': { parts: [from(2, DRINKS)], price: 4 },
  'three-energy': { parts: [named(3, 'energy-drink')], price: 7.5 },
  'four-waters': { parts: [named(4, ['water', 'seltzer'])], price: 5 },
  'two-snacks': { parts: [from(2, SNACKS)], price: 4.5 },
  'three-sweets': { parts: [named(3, ['chocolate-bar', 'gummies', 'cookie'])], price: 5 },
  'six-donuts': { parts: [named(6, 'donut')], price: 7 },
  'two-subs': { parts: [from(2, SUBS)], amount: 2.5 },
  'two-dogs': { parts: [named(2, 'hot-dog')], price: 5 },
  'two-slices': { parts: [named(2, 'pizza-slice')], price: 5.5 },
  'two-mediums': { parts: [from(2, PIZZA, { sizes: ['Medium'] })], price: 22 },
  'two-breakfasts': { parts: [from(2, BREAKFAST)], price: 9 },
  'three-fruits': { parts: [named(3, ['banana', 'apple'])], price: 2 },

  'second-pizza': { parts: [from(2, PIZZA, { sizes: ['Large'] })], cheapest: { qty: 1, percent: 50 } },
  'fifth-bakery': { parts: [from(5, BAKERY)], cheapest: { qty: 1, ...free } },
  'third-snack': { parts: [from(3, SNACKS)], cheapest: { qty: 1, ...free } },
  'second-coffee': { parts: [from(2, COFFEE)], cheapest: { qty: 1, price: 1 }, max_per_order: 2 },
  'third-side': { parts: [from(3, SIDES)], cheapest: { qty: 1, ...free }, max_per_order: 1 },
  'second-burger': { parts: [from(2, GRILL)], cheapest: { qty: 1, percent: 40 }, max_discount: 10 },
  'fourth-drink': { parts: [from(4, [DRINKS, COFFEE])], cheapest: { qty: 1, ...free } },

  'breakfast-coffee': { parts: [from(1, BREAKFAST), named(1, 'coffee', free)], max_per_order: 1 },
  'sub-chips': { parts: [from(1, SUBS), named(1, 'chips', free)] },
  'pizza-bread': { parts: [from(1, PIZZA, { sizes: ['Large'] }), named(1, 'garlic-bread', { price: 1 })] },
  'burger-fries': { parts: [from(1, GRILL), named(1, ['fries', 'sweet-potato-fries'], { percent: 50 })] },
  'coffee-bakery': { parts: [from(1, COFFEE), from(1, BAKERY, { amount: 0.75 })] },
  'chicken-sides': { parts: [from(1, CHICKEN), from(2, SIDES, { percent: 30 })] },
  'salad-drink': { parts: [from(1, SOUPS), from(1, DRINKS, { price: 1 })] },
  'milk-bread': { parts: [named(1, 'milk'), named(1, ['bread', 'eggs', 'butter'], { amount: 1 })] },
  'pizza-drinks': { parts: [from(1, PIZZA), from(2, DRINKS, { percent: 50 })], max_per_order: 2 },

  'sub-meal': { parts: [from(1, SUBS), from(1, [SIDES, SNACKS]), from(1, DRINKS)], amount: 2.25 },
  'burger-meal': { parts: [from(1, GRILL), from(1, SIDES), from(1, DRINKS)], price: 11 },
  'chicken-meal': { parts: [from(1, CHICKEN), from(1, SIDES), from(1, DRINKS)], percent: 15 },
  'breakfast-meal': { parts: [from(1, BREAKFAST), named(1, 'hash-browns'), from(1, COFFEE)], price: 8 },
  'soup-and-sub': { parts: [from(1, SOUPS), from(1, SUBS)], percent: 15 },
  'slice-and-drink': { parts: [named(1, 'pizza-slice'), from(1, DRINKS)], price: 4.5 },
  'family-night': { parts: [from(2, PIZZA), from(1, [CHICKEN, SIDES]), from(2, DRINKS)], percent: 20, max_per_order: 1 },
  'snack-and-drink': { parts: [from(1, SNACKS), from(1, DRINKS)], amount: 0.6 },

  'sampler': { parts: [from(3, [BREAKFAST, BAKERY], distinct)], percent: 10 },
  'pantry': { parts: [from(4, GROCERY, distinct)], percent: 15, max_discount: 5 },
  'three-mains': { parts: [from(3, [SUBS, GRILL, CHICKEN], distinct)], percent: 12 },

  'member-cola': { parts: [named(1, 'cola', { price: 1.5 })], members_only: true },
  'member-coffee': { parts: [from(1, COFFEE, { amount: 0.5 })], members_only: true },
  'member-pizza': { parts: [from(1, PIZZA, { percent: 10 })], members_only: true, max_discount: 6 },
  'member-milk': { parts: [named(1, 'milk', { amount: 0.4 })], members_only: true },
  'slush-hour': { parts: [named(1, 'slush', { price: 0.99 })] },
  'wing-hour': { parts: [named(1, 'wings', { percent: 25 })], max_per_order: 2 },
  'bakery-hour': { parts: [from(1, BAKERY, { percent: 15 })] },
  'new-latte': { parts: [named(1, 'maple-latte', { price: 2.99 })], max_uses: 100_000 },

  'five-off-forty': { parts: [], amount: 5, min_subtotal: 40 },
  'tenth-off-hundred': { parts: [], percent: 10, min_subtotal: 100, max_discount: 25 },
  'free-delivery': { parts: [], free_delivery: true, min_subtotal: 25 },
};

export const FIFTY_OFFERS = Object.entries(TERMS).map(([id, terms]) => ({ id, name: id, ...terms }));
