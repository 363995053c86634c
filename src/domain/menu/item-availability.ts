import { dayNumber, weekdayOfDay, type LocalTime } from '../time/calendar.ts';
import type { MenuItem, Problem, StoreProfile } from '../generated/order-api.ts';
import { describeDayHours, isOpenAt, isServedAt } from '../time/hours.ts';

export const RESTRICTED_GOODS = ['alcohol', 'tobacco'] as const;

/** Alcohol and tobacco take no discount, unless the store says so. */
export function mayBeDiscounted(item: Pick<MenuItem, 'alcohol' | 'tobacco'>, store: StoreProfile): boolean {
  return RESTRICTED_GOODS.every((kind) => !item[kind] || store[`discount_${kind}`]);
}

/** Why an item cannot be had in an order due at that time: its serving hours, or the store's sale hours. */
export function whyUnavailable(
  item: Pick<MenuItem, 'name' | 'hours' | 'alcohol' | 'tobacco'>,
  store: Pick<StoreProfile, 'sale_hours'>,
  due: LocalTime,
): Problem | undefined {
  if (item.hours && !isServedAt(item.hours, due.minutes)) {
    return {
      error: 'item_unavailable',
      display_message: `Sorry, ${item.name} is only served ${describeDayHours(item.hours)}.`,
    };
  }
  for (const goods of RESTRICTED_GOODS) {
    const hours = item[goods] ? store.sale_hours?.[goods] : undefined;
    if (!hours || isOpenAt({ hours }, due)) continue;
    const thatDay = hours[weekdayOfDay(dayNumber(due.date))];
    const rule =
      thatDay === 'closed' ? `does not sell ${goods} that day` : `sells ${goods} ${describeDayHours(thatDay)}`;
    return {
      error: 'outside_sale_hours',
      display_message: `Sorry, ${item.name} can't be sold at that time. This store ${rule}.`,
    };
  }
  return undefined;
}
