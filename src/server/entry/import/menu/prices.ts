import { money } from '../values/numbers.ts';
import { BadValue, firstRepeat, fromJsonCell, isObject, quoted, refuse } from '../values/reader.ts';
import { label, paragraph } from '../values/words.ts';

const PRICE_FIRST = /^(\$[\d.,]+|[\d.,]+(?= ?\())[ :=-]*(?:\(([^()]+)\)|(\D.*))$/;

const isSizeAndPrice = (text: string): boolean => /\d/.test(text) && /\p{L}/u.test(text);

/** A slash parts sizes only where each side has a name and a price, which `1/2 lb 9.00` has not. */
function sizesIn(text: string): string[] {
  const listed = text.split(/[;|\n]|, /).filter((part) => part.trim());
  const slashed = [' / ', '/'].map((slash) => text.split(slash));
  return listed.length > 1 ? listed : (slashed.find((parts) => parts[1] && parts.every(isSizeAndPrice)) ?? listed);
}

/** `Large 14.00` or `$14.00 (Large)`. */
function sizeAndPrice(text: string): [string, string] {
  const start = text.search(/\$?[\d.,]+$/);
  const size = text.slice(0, Math.max(start, 0)).replace(/[ :=]{1,3}$/, '');
  if (size) return [size, text.slice(start)];
  const [, price, bracketed, bare] = PRICE_FIRST.exec(text) ?? [];
  return price ? [bracketed ?? bare ?? '', price] : refuse(text, 'is not a size and its price, such as Large 14.00');
}

export function holdsSeveralPrices(cell: unknown): boolean {
  const parts = typeof cell === 'string' && cell.length <= 2000 ? sizesIn(cell) : [];
  return parts.length > 1 && parts.every(isSizeAndPrice);
}

/** `{"Small": 1, "Large": 2}` or `Small 1; Large 2`. */
export function pricesBySize(given: unknown): Record<string, number> {
  const value = fromJsonCell(given);
  const pairs = isObject(value) ? Object.entries(value) : sizesIn(paragraph(2000)(value)).map(label).map(sizeAndPrice);
  if (pairs.length > 50) throw new BadValue(`It has ${pairs.length} sizes, and the limit is 50.`);
  const repeat = firstRepeat(pairs.map(([size]) => size));
  if (repeat) throw new BadValue(`The size ${quoted(repeat)} has two prices.`);
  return Object.fromEntries(pairs.map(([size, price]) => [label(size), money(price)]));
}
