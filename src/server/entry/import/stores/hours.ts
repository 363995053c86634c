import type { WeekHours } from '../../../../domain/generated/order-api.ts';
import { WEEKDAYS, type Weekday } from '../../../../domain/time/calendar.ts';
import type { ParsedRow } from '../parsed-rows.ts';
import { ALL_DAY, CLOSED, dayHours } from '../values/day-hours.ts';
import { everyDay } from '../values/week-hours.ts';
import type { StoreRow } from './fields.ts';

type Clock = 'opens' | 'closes' | `${Weekday}_open` | `${Weekday}_close`;

function between(entry: ParsedRow<StoreRow>, opening: Clock, closing: Clock): string | undefined {
  const [open, close] = [entry.values[opening], entry.values[closing]];
  if (!open && !close) return undefined;
  // "Closed" or "24 hours" stands in one or both of the columns, in place of a time.
  const range = /closed|24 ?h/i.test(open ?? '') ? open : `${open ?? ''}-${close ?? ''}`;
  return entry.attempt(opening, () => dayHours(range, (topic, message) => entry.warn(topic, opening, message)));
}

/** The closed days among special hours add to the closed dates, and take none away. */
export function gatherClosedDates({ values }: ParsedRow<StoreRow>, before: string[] = []): void {
  if (!values.special_hours) return;
  const days = Object.entries(values.special_hours);
  const open = days.filter(([, hours]) => hours !== CLOSED);
  values.special_hours = open.length > 0 ? Object.fromEntries(open) : undefined;
  const closed = days.filter(([, hours]) => hours === CLOSED).map(([date]) => date);
  if (closed.length === 0) return;
  const others = 'closed_dates' in values ? (values.closed_dates ?? []) : before;
  values.closed_dates = [...new Set([...others, ...closed])];
}

/** Gathers into `hours` whatever the row says of them: a column for the week, for each day, or for each clock time. */
export function gatherHours(entry: ParsedRow<StoreRow>, before: WeekHours | undefined): void {
  const { values } = entry;
  const usual = values.open_24_hours ? ALL_DAY : between(entry, 'opens', 'closes');
  const week: Partial<WeekHours> = { ...(usual ? everyDay(usual) : values.hours) };
  for (const day of WEEKDAYS) {
    const hours = values[day] ?? between(entry, `${day}_open`, `${day}_close`);
    if (hours) week[day] = hours;
  }
  const hasColumn = (day: Weekday) => day in values || `${day}_open` in values;
  if (Object.keys(week).length === 0) {
    if (WEEKDAYS.every(hasColumn) || 'opens' in values) values.hours = undefined;
    return;
  }
  for (const day of WEEKDAYS) if (before && !hasColumn(day)) week[day] ??= before[day];
  const missing = WEEKDAYS.filter((day) => !week[day]);
  if (missing.length > 0 && !entry.isBad)
    entry.warn('Days without hours were taken as closed', undefined, missing.join(', '));
  values.hours = { ...everyDay(CLOSED), ...week };
}
