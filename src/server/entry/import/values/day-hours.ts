import { DAY_MINUTES } from '../../../../domain/time/calendar.ts';
import { clockText } from '../../../../domain/time/clock-labels.ts';
import { isObject, quoted, refuse, type Warn } from './reader.ts';
import { line } from './words.ts';

export const ALL_DAY = '00:00-24:00';
export const CLOSED = 'closed';

const NOON = 720;
const ALWAYS = /^(open )?(24 ?(h|hrs?\.?|hours?)( a day)?|24 ?[/x] ?7|24|all day|always( open)?)$/;
const NEVER = /^(closed?( all day)?|off|none)$/;
const CLOCK = /^(\d\d?)(?:[:.h]?(\d\d))?(?::[0-5]\d)? ?(?:([ap])\.? ?m?\.?)?$/;
const HOW = 'write them like 6am-11pm, 06:00-23:00, 24 hours or closed';

interface Clock {
  minutes: number;
  /** It says am or pm. */
  marked: boolean;
  /** It can only be a time on the 24-hour clock, such as `06:00` or `17`. */
  military: boolean;
}

function parseClock(text: string): Clock | undefined {
  if (/^(12 ?)?(noon|midday)$/.test(text)) return { minutes: NOON, marked: true, military: false };
  if (/^(12 ?)?midnight$/.test(text)) return { minutes: 0, marked: true, military: false };
  const [, hourText, minuteText = '0', half] = CLOCK.exec(text) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  if (!hourText || minute > 59 || hour * 60 + minute > DAY_MINUTES || (half && hour > 12)) return undefined;
  if (half) return { minutes: (hour % 12) * 60 + minute + (half === 'p' ? NOON : 0), marked: true, military: false };
  return { minutes: hour * 60 + minute, marked: false, military: hour > 12 || hourText.startsWith('0') };
}

/** Settles which half of the day each end is in: `9-5`, `5-9pm` and `11am-2` say it only in part. */
function settle(open: Clock, close: Clock, guessed: () => void): [number, number] {
  const isLoose = ({ marked, military }: Clock) => !marked && !military;
  const nextAfter = (from: number, minutes: number) => from + ((minutes - from + DAY_MINUTES) % NOON || NOON);
  if (isLoose(open) && close.marked) {
    const start = (close.minutes + DAY_MINUTES - (nextAfter(open.minutes, close.minutes) - open.minutes)) % DAY_MINUTES;
    guessed();
    return [start, close.minutes];
  }
  if (isLoose(close) && !open.military && (open.marked || close.minutes <= open.minutes)) {
    guessed();
    return [open.minutes, nextAfter(open.minutes, close.minutes) % DAY_MINUTES];
  }
  return [open.minutes, close.minutes];
}

function readRange(text: string, warn: Warn): string | undefined {
  const ends = text.replace(/^(open |from )+/, '').split(/ ?- ?/);
  const [open, close] = ends.map(parseClock);
  if (!open || !close || ends.length > 2) return undefined;
  let guessed = false;
  // The catalog's own form is taken at its word, so that an export reads back the same.
  const isOwnForm = /^\d\d:\d\d-\d\d:\d\d$/.test(text) && open.minutes !== close.minutes;
  const settled = settle(open, close, () => (guessed = true));
  const [opening, closing] = isOwnForm ? [open.minutes, close.minutes] : settled;
  const start = opening % DAY_MINUTES;
  const end = closing === 0 || (start === 0 && closing === DAY_MINUTES - 1) ? DAY_MINUTES : closing;
  const range = `${clockText(start)}-${clockText(end)}`;
  if (opening === closing) {
    warn('Hours that open and close at the same time were read as open 24 hours', quoted(text));
    return ALL_DAY;
  }
  const isBare = !/[:apn]|\d{3}/.test(text) && !open.military && !close.military;
  if (guessed || isBare) warn('Hours without am or pm were guessed', `${quoted(text)} as ${range}`);
  return range;
}

function spelledOut(value: unknown, depth = 0): string {
  if (Array.isArray(value) && depth === 0) return value.map((part) => spelledOut(part, 1)).join(',') || CLOSED;
  if (!isObject(value)) return line(300)(value);
  const [open, close] = [value.open ?? value.opens ?? value.start, value.close ?? value.closes ?? value.end];
  return open == null || close == null ? refuse(value, `are not hours; ${HOW}`) : [open, close].map(line(20)).join('-');
}

/** Lower case, with one kind of dash. */
export function plainHours(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/[‐-―−~]|\b(to|until|till?|through|thru)\b/g, '-');
}

/** One day's hours in the catalog's form: `closed`, or ranges such as `06:00-14:00,17:00-02:00`. */
export function dayHours(value: unknown, warn: Warn): string {
  const text = plainHours(spelledOut(value));
  if (NEVER.test(text)) return CLOSED;
  if (ALWAYS.test(text)) return ALL_DAY;
  const ranges = text
    .split(/[,;&/|]|\band\b/)
    .map((part) => readRange(part.trim(), warn) ?? refuse(value, `are not hours; ${HOW}`));
  return ranges.includes(ALL_DAY) ? ALL_DAY : [...new Set(ranges)].sort().join(',');
}
