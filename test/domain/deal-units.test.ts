import { expect, test } from 'vitest';
import { countedUnits } from '../../src/domain/menu/deal-units.ts';

const dealOf = (id, ...parts): any => ({ id, name: id, terms: [], parts });
const line = (menuitem, quantity = 1, more = {}) => ({ menuitem, size: '', quantity, ...more });
const counted = (deal, items, others: any[] = []) =>
  countedUnits(deal, [deal, ...others], { items } as any).map(({ part, line }) => `${part} ${line.menuitem}`);

const THREE = dealOf('three', { qty: 3, item_ids: ['cola', 'tea'] });

test('what is left after whole sets counts towards the next', () => {
  expect(counted(THREE, [line('cola', 3)])).toEqual([]);
  expect(counted(THREE, [line('cola', 4), line('sub'), line('tea')])).toEqual(['0 cola', '0 tea']);
});

test('an all-different set counts an item once, and only in a size that counts', () => {
  const deal = dealOf('set', { qty: 3, item_ids: ['cola', 'tea'], sizes: ['Large'], distinct: true });
  const large = { size: 'Large' };
  expect(counted(deal, [line('cola', 2, large), line('cola', 1, large), line('tea')])).toEqual(['0 cola']);
});

test('a unit that suits two parts goes to the one with fewer items', () => {
  const deal = dealOf('meal', { qty: 1, item_ids: ['cola', 'tea'] }, { qty: 1, item_ids: ['cola'] });
  expect(counted(deal, [line('cola')])).toEqual(['1 cola']);
});

test("a combo's lines, a line that cannot be had and one in another bundle do not count; one at a member's price does", () => {
  const others = [dealOf('pair', { qty: 2, item_ids: ['cola'] }), dealOf('member', { qty: 1, item_ids: ['tea'] })];
  const items = [
    line('cola', 1, { combo_id: 'meal' }),
    line('cola', 1, { problem: { error: 'sold_out' } }),
    line('cola', 2, { deals: [{ id: 'pair' }] }),
    line('tea', 1, { deals: [{ id: 'member' }] }),
  ];
  expect(counted(THREE, items, others)).toEqual(['0 tea']);
});
