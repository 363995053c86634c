import { date } from './dates.ts';
import { CLOSED, dayHours } from './day-hours.ts';
import { listOf, quoted, refuse, type Warn } from './reader.ts';
import { line } from './words.ts';

function specialDay(value: unknown, warn: Warn): string | undefined {
  const [, day, hours = ''] = /^([^:]+): ?(.+)$/.exec(line()(value)) ?? refuse(value, 'is not like 2030-12-25: closed');
  const on = date(day, warn);
  if (/^x$/i.test(hours) || dayHours(hours, warn) === CLOSED) return on;
  warn(
    "A date's own hours cannot be kept, so the usual hours hold. Add it to closed_dates to take no orders",
    quoted(line()(value)),
  );
  return undefined;
}

/** The closed dates among `2030-12-25: x, 2030-12-24: 09:00-12:00`, as Google's store sheet writes them. */
export function closedSpecialDays(value: unknown, warn: Warn): string[] {
  const days = listOf(specialDay, 1000, /[;|\n]|,(?= ?\d+[-/]\d+[-/]\d)/)(value, warn);
  return days.filter((day) => day !== undefined);
}
