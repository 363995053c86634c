// The columns that say when a coupon or an offer holds, and how far it goes.
import type { WeekHours } from '../../../../domain/generated/order-api.ts';
import { RANGES } from '../../../../domain/limits.ts';
import type { Conditions } from '../../../../domain/pricing/conditions.ts';
import { WEEKDAYS, type Weekday } from '../../../../domain/time/calendar.ts';
import type { Aliases } from '../columns.ts';
import { date } from './dates.ts';
import { ALL_DAY, CLOSED } from './day-hours.ts';
import { money, wholeNumber } from './numbers.ts';
import { plainName, refuse, setOf, withoutUndefined, type Read, type Reader, type Warn } from './reader.ts';
import { daysAlone, everyDay, statedHours } from './week-hours.ts';
import { line, orderType, yesNo } from './words.ts';

const NO_LIMIT =
  /^(no|none|never|always|unlimited|nolimit|ongoing|(all|any|every)(where|thing|time|week|(day|hour|store|location|item|product|size|categorie)s?)?)$/;

export function unlessUnlimited<T>(read: Reader<T>): Reader<T | undefined> {
  return (value, warn) =>
    typeof value === 'string' && NO_LIMIT.test(plainName(value.slice(0, 100))) ? undefined : read(value, warn);
}

/** Commas are left in, since a name may hold one. */
export const names = setOf(line(100_000), 10_000, /[;|\n]/);

export const useLimit = unlessUnlimited(wholeNumber(...RANGES.uses));

const onDays = (days: Weekday[], week: WeekHours): WeekHours => ({
  ...everyDay(CLOSED),
  ...Object.fromEntries(days.map((day) => [day, week[day]])),
});

/** Days without hours are whole days. */
function hours(value: unknown, warn: Warn): WeekHours {
  const wholeDays = daysAlone(value);
  return wholeDays ? onDays(wholeDays, everyDay(ALL_DAY)) : { ...everyDay(CLOSED), ...statedHours(value, warn) };
}

const days = (value: unknown): Weekday[] =>
  daysAlone(value) ?? refuse(value, 'are not days such as Mon-Fri or Sat, Sun');

/** `mon,tue 05:00-09:00; sat 00:00-24:00`, which reads back the same. */
export function describeHours(week: WeekHours): string {
  const open = [...new Set(WEEKDAYS.map((day) => week[day]))].filter((ranges) => ranges !== CLOSED);
  return open.map((ranges) => `${WEEKDAYS.filter((day) => week[day] === ranges).join(',')} ${ranges}`).join('; ');
}

export const CONDITION_READERS = {
  min_subtotal: unlessUnlimited(money),
  max_uses: useLimit,
  starts: date,
  ends: unlessUnlimited(date),
  order_type: orderType,
  hours: unlessUnlimited(hours),
  days: unlessUnlimited(days),
  stores: unlessUnlimited(names),
  groups: unlessUnlimited(names),
  members_only: yesNo,
  max_uses_per_customer: useLimit,
  max_discount: unlessUnlimited(money),
};

export const CONDITION_ALIASES: Aliases = {
  min_subtotal: 'minimum minimumsubtotal minorder minimumorder minspend minimumspend minimumpurchase',
  max_uses: 'usagelimit maxredemptions totaluses',
  starts: 'start startdate validfrom from startsat',
  ends: 'end enddate expires expiry expirydate expiration expirationdate validuntil validthrough until endsat',
  order_type: '',
  hours: 'times time validhours when',
  days: 'day validdays daysofweek weekdays',
  stores: 'store storeids storeid locations location',
  groups: 'storegroups storegroup',
  members_only: 'memberonly members loyaltyonly',
  max_uses_per_customer: 'usespercustomer limitpercustomer maxpercustomer percustomer usagelimitperuser',
  max_discount: 'maximumdiscount discountcap',
};

export function conditionsOf(values: Read<typeof CONDITION_READERS>): Conditions {
  const { min_subtotal, max_uses, starts, ends, order_type, stores, groups, members_only } = values;
  const { max_uses_per_customer, max_discount } = values;
  const week = values.days ? onDays(values.days, values.hours ?? everyDay(ALL_DAY)) : values.hours;
  return withoutUndefined({
    min_subtotal,
    max_uses,
    starts,
    ends,
    order_type,
    hours: week,
    stores,
    groups,
    members_only,
    max_uses_per_customer,
    max_discount,
  });
}
