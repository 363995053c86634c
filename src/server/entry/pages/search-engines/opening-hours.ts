import type { DayOfWeek, OpeningHoursSpecification } from 'schema-dts';
import type { Store } from '../../../../domain/generated/order-api.ts';
import { DAY_MINUTES, WEEKDAYS } from '../../../../domain/time/calendar.ts';
import { clockText } from '../../../../domain/time/clock-labels.ts';
import { parseDayHours } from '../../../../domain/time/hours.ts';
import { WEEKDAY_NAMES } from '../../../../domain/time/open-status.ts';

const SPECIAL_DATES_SHOWN = 30;

const clock = (minutes: number): string => clockText(minutes % DAY_MINUTES);

/**
 * As search engines read them: a closing before its opening is on the next day, and equal times mean closed. So a day
 * that ends at midnight, or lasts 24 hours, closes a minute early.
 */
function timesOf(dayHours: string): { opens: string; closes: string }[] {
  const spans = parseDayHours(dayHours);
  if (spans.length === 0) return [{ opens: '00:00', closes: '00:00' }];
  return spans.map(({ start, end }) => ({
    opens: clock(start),
    closes: clock(end === DAY_MINUTES || end - start === DAY_MINUTES ? end - 1 : end),
  }));
}

const isShut = ({ opening_status = 'open' }: Store): boolean => opening_status !== 'open';

export function weeklyHours(store: Store): OpeningHoursSpecification[] {
  const hoursOn = (day: (typeof WEEKDAYS)[number]): string => (isShut(store) ? 'closed' : store.hours[day]);
  return [...new Set(WEEKDAYS.map(hoursOn))].flatMap((hours) => {
    const dayOfWeek = WEEKDAYS.filter((day) => hoursOn(day) === hours).map((day) => WEEKDAY_NAMES[day] as DayOfWeek);
    return timesOf(hours).map((times) => ({ '@type': 'OpeningHoursSpecification', dayOfWeek, ...times }));
  });
}

/** The next closed dates and special hours, from the store's today. */
export function specialHours(store: Store): OpeningHoursSpecification[] {
  if (isShut(store)) return [];
  const closed = Object.fromEntries(store.closed_dates.map((date) => [date, 'closed']));
  return Object.entries({ ...store.special_hours, ...closed })
    .filter(([date]) => date >= store.today)
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(0, SPECIAL_DATES_SHOWN)
    .flatMap(([date, hours]) =>
      timesOf(hours).map((times) => ({
        '@type': 'OpeningHoursSpecification',
        validFrom: date,
        validThrough: date,
        ...times,
      })),
    );
}
