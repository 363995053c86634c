import { isWithin, valueAt } from '../changes/edits.ts';
import type { TimedChange } from '../generated/office-api.ts';
import { formatDollars } from '../pricing/money.ts';
import type { PriceField } from './price-sheet.ts';

const DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** What each timed change makes of a price: `$15.00 from Jan 15`, or for one that is running, `$12.00 until Jan 18`. */
export function describeTimedPrices(timed: readonly TimedChange[], { kind, id, path }: PriceField): string[] {
  const field = { kind, id, path: [...path] };
  const told = timed.flatMap(({ change: { state, starts, ends }, edits }) => {
    // An import edits a whole item or local menu, and leaves most prices in it as they were.
    const edit = edits.find((each) => isWithin(field, each));
    const [before, price] = [edit?.before, edit?.value].map((whole) => valueAt(whole, path.slice(edit?.path.length)));
    const [word, time] = state === 'live' && ends ? ['until', ends] : ['from', starts];
    if (price === before || !time) return [];
    return `${typeof price === 'number' ? formatDollars(price) : 'Cleared'} ${word} ${DAY.format(new Date(time.slice(0, 10)))}`;
  });
  return [...new Set(told)];
}
