import type { WeekHours } from '../../../../domain/generated/order-api.ts';
import { WEEKDAYS, type Weekday } from '../../../../domain/time/calendar.ts';
import { CLOSED, dayHours, plainHours } from './day-hours.ts';
import { fromJsonCell, isBlank, isObject, refuse, type Warn } from './reader.ts';
import { paragraph } from './words.ts';

const DAY_WORD =
  '(?:mo(?:n(?:days?)?)?|tu(?:e(?:s(?:days?)?)?)?|we(?:d(?:nesdays?|s)?)?|th(?:u(?:r(?:s(?:days?)?)?)?)?|' +
  'fr(?:i(?:days?)?)?|sa(?:t(?:urdays?)?)?|su(?:n(?:days?)?)?|m-f|weekdays?|weekends?|daily|every ?day|7 days(?: a week)?)';
const DAY_LIST = new RegExp(`\\b(${DAY_WORD}\\b\\.?(?: ?(?:[-,&/]|and) ?${DAY_WORD}\\b\\.?)*)`);

export function everyDay(hours: string): WeekHours {
  return { mon: hours, tue: hours, wed: hours, thu: hours, fri: hours, sat: hours, sun: hours };
}

function daysNamed(list: string): Weekday[] {
  const indexOf = (word: string) => WEEKDAYS.findIndex((day) => day.startsWith(word.trim().slice(0, 2)));
  return list.split(/[,&/]|\band\b/).flatMap((part): Weekday[] => {
    if (/daily|every|7/.test(part)) return [...WEEKDAYS];
    if (/weekday|m-f/.test(part)) return WEEKDAYS.slice(0, 5);
    if (/weekend/.test(part)) return WEEKDAYS.slice(5);
    const [first = 0, last = first] = part.split('-').map(indexOf);
    return [...WEEKDAYS, ...WEEKDAYS].slice(first, first + ((last - first + 7) % 7) + 1);
  });
}

const trimmed = (text: string) => text.replace(/^[\s:,;|=(]+|[\s:,;|=()]+$/g, '');

function fromText(value: unknown, warn: Warn): Partial<WeekHours> {
  const text = plainHours(paragraph(1000)(value).replace(/\n/g, ';').replace(/\s+/g, ' '));
  const parts = text.split(DAY_LIST).map(trimmed);
  if (parts.length === 1) return everyDay(dayHours(value, warn));
  // The days come first ("Mon-Fri 6am-11pm") or last ("6am-11pm Mon-Fri").
  const daysFirst = parts[0] === '' || parts[0] === 'open';
  if (!daysFirst && parts.at(-1)) refuse(value, 'mixes days and hours; write it like Mon-Fri 6am-11pm; Sat-Sun closed');
  const week: Partial<WeekHours> = {};
  for (let index = 1; index < parts.length; index += 2) {
    const spelled = parts[index + (daysFirst ? 1 : -1)] ?? '';
    const [, own = spelled] = /^(.+?)[,; ]+closed(?: on)?$/.exec(spelled) ?? [];
    // "Mon-Sat 6am-11pm, closed Sunday" turns the order round for its last part.
    if (daysFirst && own !== spelled && parts[index + 3] === '') parts[index + 3] = CLOSED;
    const hours = dayHours(parts[index + 3] === CLOSED ? own : spelled, warn);
    for (const day of daysNamed(parts[index] ?? '')) week[day] = hours;
  }
  return week;
}

function fromObject(value: Record<string, unknown>, warn: Warn): Partial<WeekHours> {
  const week: Partial<WeekHours> = {};
  for (const [name, hours] of Object.entries(value)) {
    const days = plainHours(name.slice(0, 100)).trim();
    if (DAY_LIST.exec(days)?.[0] !== days) refuse(name, 'is not a day of the week');
    for (const day of daysNamed(days)) week[day] = isBlank(hours) ? CLOSED : dayHours(hours, warn);
  }
  return week;
}

/** `Mon-Fri`, `Sat, Sun` or `["tue"]`, where no hours go with them. */
export function daysAlone(given: unknown): Weekday[] | undefined {
  const value = fromJsonCell(given);
  const words = [value].flat();
  if (words.length > 7 || !words.every((word) => typeof word === 'string')) return undefined;
  const text = plainHours(words.join(',').slice(0, 300))
    .replace(/[;|\n]|, and\b/g, ',')
    .replace(/\s+/g, ' ')
    .trim();
  return DAY_LIST.exec(text)?.[0] === text ? daysNamed(text) : undefined;
}

/** `{"mon": …}`, `Mon-Fri 6am-11pm; Sat 24 hours`, or one range for every day. */
export function statedHours(given: unknown, warn: Warn): Partial<WeekHours> {
  const value = fromJsonCell(given);
  const lines = Array.isArray(value) ? value.slice(0, 50).map(paragraph(300)).join(';') : value;
  return isObject(lines) ? fromObject(lines, warn) : fromText(lines, warn);
}

/** Days left out are closed, with a warning. */
export function weekHours(given: unknown, warn: Warn): WeekHours {
  const week = statedHours(given, warn);
  const missing = WEEKDAYS.filter((day) => !week[day]);
  if (missing.length > 0) warn('Days without hours were taken as closed', missing.join(', '));
  return { ...everyDay(CLOSED), ...week };
}
