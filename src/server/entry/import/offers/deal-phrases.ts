// A benefit in the words of a poster: "2 for $5", "50%", "buy 2 get 1 free".
import type { Benefit } from '../../../../domain/offers/offer.ts';
import { money, percent } from '../values/numbers.ts';
import { refuse, type Reader } from '../values/reader.ts';
import { line } from '../values/words.ts';

export interface Deal {
  benefit?: Benefit;
  /** What the benefit is for, where the words say. */
  on?: 'each' | 'together' | 'cheapest';
  /** The units that are bought, and those that come with them. */
  buy?: number;
  get?: number;
  freeDelivery?: boolean;
  minSubtotal?: number;
}

/** What a bare `$5` means, if the column says. */
type BareDollars = 'price' | 'amount' | undefined;

const DOLLARS = '(\\$ ?[\\d.,]+|[\\d.,]+ ?[$¢])';
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = ['second|2nd', 'third|3rd', 'fourth|4th', 'fifth|5th', 'sixth|6th'];
const THRESHOLD = new RegExp(
  `(?<=off|delivery) (?:(?:on )?(?:orders? )?(?:over|of|from) )?${DOLLARS}(?: or more| ?\\+)?$`,
);

const match = (pattern: string, text: string): (string | undefined)[] | undefined =>
  new RegExp(`^(?:${pattern})$`).exec(text)?.slice(1);

function benefitIn(text: string, bare: BareDollars): Benefit | undefined {
  if (/^(for )?free$/.test(text)) return { percent: 100 };
  if (/^(at |for )?half[ -](price|off)$/.test(text)) return { percent: 50 };
  const [share] = match('(?:save |at )?([\\d.,]+) ?%(?: off)?', text) ?? [];
  if (share) return { percent: percent(share) };
  const [saved, off] = match(`save ${DOLLARS}|${DOLLARS} off`, text) ?? [];
  if (saved ?? off) return { amount: money(saved ?? off) };
  const [word, dollars] = match(`(for |at |only )?${DOLLARS}`, text) ?? [];
  const kind = word ? 'price' : bare;
  return dollars && kind ? { [kind]: money(dollars) } : undefined;
}

/** `2 for $5` and `3 for the price of 2`. A bare `3 for 2` could be either. */
function bundleIn(text: string): Deal | undefined {
  const [units, paid] = match('(?:any |buy )?(\\d+) for the price of (\\d+)', text)?.map(Number) ?? [];
  if (units && paid && paid < units) return { buy: paid, get: units - paid, benefit: { percent: 100 } };
  const [qty, dollars, bare] = match(`(?:any |buy )?(\\d+) ?(?:for|/) ?(?:${DOLLARS}|([\\d.,]+))`, text) ?? [];
  if (!qty || (bare && /^\d+$/.test(bare) && (Number(bare) < Number(qty) || text.includes('/')))) return undefined;
  return { buy: Number(qty), on: 'together', benefit: { price: money(dollars ?? bare) } };
}

function buyAndGetIn(text: string): Deal | undefined {
  const spelled = ORDINALS.reduce(
    (soFar, ordinal, index) => soFar.replace(new RegExp(`^(the )?(${ordinal})( 1)?( is)? `), `buy ${index + 1} get 1 `),
    text.replace(/^bogof?$/, 'bogo free').replace(/^bogo /, 'buy 1 get 1 '),
  );
  const [buy, get, rest = ''] = match('buy (\\d+),? get (\\d+) (.+)', spelled) ?? [];
  const benefit = benefitIn(rest, 'price');
  return benefit && { buy: Number(buy), get: Number(get), benefit };
}

function scopedIn(text: string, bare: BareDollars): Deal | undefined {
  const [count = '1', onCheapest] = match('(?:the )?cheapest (?:(\\d+) )?(?:is |are )?(.+)', text) ?? [];
  const [words = '', scope] = match('(.+?)(?: (each|together|all))?', text) ?? [];
  const benefit = benefitIn(onCheapest ?? words, onCheapest || scope ? (bare ?? 'price') : bare);
  if (onCheapest) return benefit && { benefit, on: 'cheapest', get: Number(count) };
  return benefit && { benefit, on: scope === undefined ? undefined : scope === 'each' ? 'each' : 'together' };
}

export function dealPhrase(bare?: BareDollars): Reader<Deal> {
  return (value) => {
    const whole = line(100)(value)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[.!]$/, '')
      .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word));
    const [, threshold] = THRESHOLD.exec(whole) ?? [];
    const text = whole.replace(THRESHOLD, '');
    const deal =
      text === 'free delivery' ? { freeDelivery: true } : (bundleIn(text) ?? buyAndGetIn(text) ?? scopedIn(text, bare));
    if (deal) return threshold ? { ...deal, minSubtotal: money(threshold) } : deal;
    const examples = '"2 for $5", "for $6", "$1 off", "50%", "free", "buy 2 get 1 free" or "free delivery"';
    return refuse(value, `is not a deal such as ${examples}`);
  };
}

/** In words that `dealPhrase` reads back the same. */
export function describeBenefit({ price, percent: share, amount }: Benefit): string | undefined {
  if (price !== undefined) return `for $${price.toFixed(2)}`;
  if (amount !== undefined) return `$${amount.toFixed(2)} off`;
  return share === undefined ? undefined : `${share}% off`;
}
