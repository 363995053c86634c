export const MINUTE_MS = 60_000;
export const DAY_MINUTES = 1440;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** An instant in milliseconds, as the APIs give it. */
export const unixSeconds = (instant: number): number => Math.floor(instant / 1000);

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** A reading of a store's wall clock. */
export interface LocalTime {
  /** `YYYY-MM-DD`. */
  date: string;
  /** From midnight. */
  minutes: number;
}

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** Minutes since 1970-01-01 on the same clock, by which its readings are compared. */
export function minuteNumber({ date, minutes }: LocalTime): number {
  return dayNumber(date) * DAY_MINUTES + minutes;
}

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function dateOfDay(day: number): string {
  const date = new Date(day * DAY_MS);
  return `${date.getUTCFullYear()}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

export function addDays(date: string, days: number): string {
  return dateOfDay(dayNumber(date) + days);
}

/** Refuses dates such as February 30 as well as malformed ones. */
export function isCalendarDate(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && dateOfDay(dayNumber(text)) === text;
}

export function weekdayOfDay(day: number): Weekday {
  // Day 0 was a Thursday.
  return WEEKDAYS[(((day + 3) % 7) + 7) % 7] as Weekday;
}

/** Reads 1440 minutes or more as a time on a following day. */
export function carryOver({ date, minutes }: LocalTime): LocalTime {
  return { date: addDays(date, Math.floor(minutes / DAY_MINUTES)), minutes: minutes % DAY_MINUTES };
}
