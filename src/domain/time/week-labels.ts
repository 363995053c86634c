import type { WeekHours } from '../generated/order-api.ts';
import { allOf } from '../wording.ts';
import { DAY_MINUTES, isCalendarDate, WEEKDAYS, type Weekday } from './calendar.ts';
import { formatClock } from './clock-labels.ts';
import { parseDayHours, type Span } from './hours.ts';
import { WEEKDAY_NAMES } from './open-status.ts';

const USUAL_DAYS = new Map([
  [WEEKDAYS.join(), 'every day'],
  ['mon,tue,wed,thu,fri', 'weekdays'],
  ['sat,sun', 'weekends'],
]);

const describeDays = (days: Weekday[]): string =>
  USUAL_DAYS.get(days.join()) ?? allOf(days.map((day) => `${WEEKDAY_NAMES[day]}s`));

function describeSpan({ start, end }: Span): string {
  const [from = '', until = ''] = [start, end].map((minutes) => formatClock(minutes).replace(':00', ''));
  const isOneHalf = from.slice(-2) === until.slice(-2) && end - start < DAY_MINUTES / 2;
  return `${isOneHalf ? from.slice(0, -3) : from}–${until}`;
}

function describeSpans(dayHours: string): string {
  const spans = parseDayHours(dayHours);
  return spans.some(({ start, end }) => end - start >= DAY_MINUTES) ? '' : ` ${allOf(spans.map(describeSpan))}`;
}

/** `weekdays 2–5 PM; Saturdays`. */
export function weekPhrase(hours: WeekHours): string {
  const open = WEEKDAYS.filter((day) => parseDayHours(hours[day] ?? '').length > 0);
  const alike = [...new Set(open.map((day) => hours[day]))];
  const told = alike.map((same) => describeDays(open.filter((day) => hours[day] === same)) + describeSpans(same));
  return told.join('; ') || 'on no day';
}

/** `Jan 15, 2027`. */
export const describeDate = (date: string): string =>
  isCalendarDate(date) ? new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' }) : date;
