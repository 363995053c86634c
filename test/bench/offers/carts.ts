// Seeded carts of what a menu sells.
import fc from 'fast-check';
import { newDraft } from '../../../src/domain/menu/picks.ts';

const between = (min, max) => fc.integer({ min, max });
const repeat = (length, quantity) => fc.constant(Array(length).fill(quantity));
const usualQuantity = fc.oneof({ weight: 3, arbitrary: fc.constant(1) }, { weight: 1, arbitrary: between(2, 4) });

/** Meal deals join these, so a cart of them cannot be searched in parts. */
const JOINED = ['Sandwiches', 'Burgers and Grill', 'Fried Chicken', 'Sides', 'Drinks'];

export const CART_SHAPES = {
  ordinary: { count: 5000, quantities: fc.array(usualQuantity, { minLength: 1, maxLength: 6 }) },
  different: { count: 200, quantities: repeat(16, 1), categories: JOINED },
  sixKinds: { count: 200, quantities: repeat(6, 5), categories: JOINED },
  party: { count: 200, quantities: fc.array(between(1, 8), { minLength: 8, maxLength: 25, size: 'max' }) },
  largest: { count: 100, quantities: repeat(100, 99) },
};

export function cartsOf({ quantities, categories }: any, items, numRuns) {
  const goods = items
    .filter((item) => !item.item_slots && !item.is_sold_out && !item.alcohol && !item.tobacco)
    .filter(({ category }) => categories?.includes(category) ?? true);
  const line = fc
    .constantFrom(...goods)
    .chain((item: any) => fc.tuple(fc.constant(item), fc.constantFrom(...item.prices)));
  const selector = ([item, size]) => `${item.id} ${size.name}`;
  const cart = quantities.chain((counts) =>
    fc.uniqueArray(line, { minLength: counts.length, maxLength: counts.length, selector }).map((lines) =>
      lines.map(([item, size]: any, index) => ({
        id: `line-${index}`,
        itemId: item.id,
        name: item.name,
        draft: { ...newDraft(item, size.name), quantity: counts[index] },
      })),
    ),
  );
  return fc.sample(cart, { seed: 17, numRuns, unbiased: true });
}
