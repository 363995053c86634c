import type { StoreLocation } from '../../../domain/generated/campaign-api.ts';
import { createLinks } from '../../../domain/site/links.ts';
import { openStatus } from '../../../domain/time/open-status.ts';
import { storeAddress } from '../../../domain/stores/store-address.ts';
import { brandsAt } from '../../../domain/stores/store-filters.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import { canOrder } from '../catalog/ordering-state.ts';
import type { StoreRecord } from '../catalog/records.ts';
import type { Services } from '../../infra/services.ts';

function pauseLabel({ tz }: StoreRecord, until: number, now: number): string {
  const end = localTime(tz, until);
  return `Online orders paused${end.date === localTime(tz, now).date ? ` until ${formatClock(end.minutes)}` : ''}`;
}

export function presentLocation(
  { settings }: Services,
  store: StoreRecord,
  now: number,
  { miles, pausedUntil }: { miles?: number; pausedUntil?: number },
): StoreLocation {
  const { id, lat, long, city, state, zip, approximate } = store;
  const links = createLinks(settings.site);
  const can_order = canOrder(settings, store);
  return {
    id,
    loyalty_id: can_order ? id : '',
    title: store.name,
    link: links.location(id),
    address: { lat, long, street: store.address, city, state, zip, approximate },
    address_formatted: storeAddress(store),
    phone: store.phone,
    opening_status: store.opening_status ?? 'open',
    filters: store.filters,
    types: brandsAt(settings.site.chain, store.filters).map(({ type }) => type),
    can_order,
    online_order_link: can_order ? links.store(id) : '',
    ...openStatus(store, now),
    pause_label: can_order && pausedUntil ? pauseLabel(store, pausedUntil, now) : undefined,
    distance: miles === undefined ? undefined : Math.round(miles * 100) / 100,
  };
}
