import type { Edit, Review } from '../generated/office-api.ts';
import { isCalendarDate, type LocalTime } from '../time/calendar.ts';
import { clockText, formatClock } from '../time/clock-labels.ts';
import { localTime } from '../time/zoned-time.ts';

/** On each store's own clock, as `2027-01-15 12:00`. Without a start it is now; without an end, for good. */
export interface Timing {
  starts?: string;
  ends?: string;
}

/** What the easternmost and the westernmost store's clock show at one moment. */
export interface Clocks {
  ahead: string;
  behind: string;
}

export function storeTime({ date, minutes }: LocalTime): string {
  return `${date} ${clockText(Math.floor(minutes))}`;
}

export function readStoreTime(time: string): LocalTime {
  const [date = '', hours, minutes] = time.split(/[ :]/);
  return { date, minutes: Number(hours) * 60 + Number(minutes) };
}

export const isStoreTime = (text: string): boolean =>
  /^.{10} ([01]\d|2[0-3]):[0-5]\d$/.test(text) && isCalendarDate(text.slice(0, 10));

/** A chain without stores goes by New York. */
export function clocksAt(stores: Iterable<{ tz: string }>, instant: number): Clocks {
  const zones = new Set(Array.from(stores, ({ tz }) => tz));
  const timeIn = (zone: string): string => storeTime(localTime(zone, instant));
  const [behind = timeIn('America/New_York'), ...others] = Array.from(zones, timeIn).sort();
  return { behind, ahead: others.at(-1) ?? behind };
}

export function timingProblem({ starts, ends }: Timing, { behind }: Clocks): string | undefined {
  const impossible = [starts, ends].find((time) => time !== undefined && !isStoreTime(time));
  if (impossible !== undefined) return `There is no such time as ${impossible}.`;
  if (starts && ends && ends <= starts) return 'The end has to be after the start.';
  return ends && ends <= behind ? 'The end has already passed at every store.' : undefined;
}

/** A group does nothing by itself, so a change that is bound to a time adds it at once, and for good. */
export const addsGroup = ({ kind, path, before }: Edit): boolean =>
  kind === 'group' && path.length === 0 && before === undefined;

/** Which stores there are, their groups and the chain's look are the same for an order of any time. */
export const isTimeless = (edit: Edit): boolean =>
  (edit.kind === 'group' && !addsGroup(edit)) ||
  edit.kind === 'chain' ||
  edit.kind === 'brands' ||
  (edit.kind === 'store' && edit.path.length === 0);

export const CANNOT_END =
  "An edit of a group, the chain's look or brands, or the adding or removing of a store cannot have an end.";
export const STARTS_LATE =
  "Existing groups, the chain's look and brands, and new or removed stores change only once every store has reached the start.";

/** `Fri, Jan 15, 2027 at 12:00 PM`. */
export function describeStoreTime(time: string): string {
  const [date, hours, minutes] = time.split(/[ :]/);
  const options = { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric', timeZone: 'UTC' } as const;
  return `${new Date(`${date}T00:00Z`).toLocaleDateString('en-US', options)} at ${formatClock(Number(hours) * 60 + Number(minutes))}`;
}

/** Empty for a change that is bound to no time. */
export function describeTiming({ starts, ends }: Timing): string {
  const from = starts ? `From ${describeStoreTime(starts)}` : '';
  return ends ? `${from ? `${from} until` : 'Until'} ${describeStoreTime(ends)}` : from;
}

/** Why a draft cannot be published as it stands. */
export function whyNotPublishable({ change, lines, faults, conflicts }: Review): string | undefined {
  if (faults.length > 0) return 'Correct the fields above first.';
  if (conflicts.length > 0) return 'Choose which edits to keep first.';
  // Taking back a change that has not started alters nothing that is live.
  return lines.length === 0 && !change.undoes ? 'There is nothing to publish.' : undefined;
}
