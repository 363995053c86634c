import type { Store } from '../../../domain/generated/order-api.ts';
import { createLinks } from '../../../domain/site/links.ts';
import { brandsAt } from '../../../domain/stores/store-filters.ts';
import { MINUTE_MS } from '../../../domain/time/calendar.ts';
import { formatClock } from '../../../domain/time/clock-labels.ts';
import { openStatus } from '../../../domain/time/open-status.ts';
import { localTime } from '../../../domain/time/zoned-time.ts';
import type { Services } from '../../infra/services.ts';
import { canOrder } from './ordering-state.ts';
import type { StoreRecord } from './records.ts';
import type { Revisions } from './revisions.ts';
import { openStore, type StoreCatalog } from './store-catalog.ts';

const presented = new WeakMap<StoreCatalog, { minute: number; paused: boolean; store: Store }>();

function whyNoOrders(store: StoreRecord): string {
  if (store.offline_message) return store.offline_message;
  if (store.opening_status === 'permanently_closed') return 'This store has closed.';
  if (store.opening_status === 'temporarily_closed') return 'This store is temporarily closed.';
  return "This store isn't taking online orders right now.";
}

function pauseMessage({ tz }: StoreRecord, until: number, now: number): string {
  const end = localTime(tz, until);
  const when = end.date === localTime(tz, now).date ? `at ${formatClock(end.minutes)}` : 'later';
  return `This store has paused online orders. Please try again ${when}.`;
}

/** Without a service the setting does nothing. Couriers carry no tobacco, and the notes are for them alone. */
function courierFields({ courier }: StoreRecord, hasService: boolean): Partial<Store> {
  if (!courier) return {};
  if (!courier.en || !hasService) return { courier: undefined };
  return { courier: { en: true, fee_policy: courier.fee_policy }, deliver_tobacco: false };
}

function present(
  { settings, gateway, courier }: Services,
  record: StoreRecord,
  pausedUntil: number | undefined,
  now: number,
): Store {
  const { defaulted, manager_email, pause_when_unattended, pip_max_amount, pip_max_open_orders, ...profile } = record;
  const can_order = canOrder(settings, record);
  const types = brandsAt(settings.site.chain, record.filters).map(({ type }) => type);
  const takesCards = gateway !== undefined;
  const store: Store = {
    ...profile,
    ...openStatus(record, now),
    url: createLinks(settings.site).store(record.id),
    types,
    default_type: types[0] ?? '',
    can_order,
    accepting_orders: can_order && pausedUntil === undefined,
    allowed_payment_types: record.allowed_payment_types.filter((type) => type !== 'cc' || takesCards),
    ...courierFields(record, courier !== undefined),
    today: localTime(record.tz, now).date,
  };
  if (!can_order) store.offline_message = whyNoOrders(record);
  else if (pausedUntil !== undefined) store.offline_message = pauseMessage(record, pausedUntil, now);
  return store;
}

/** The store as diners see it. The object is shared, and stays the same one for the minute unless the store changes. */
export function presentStore(services: Services, catalog: StoreCatalog, now: number): Store {
  const minute = Math.floor(now / MINUTE_MS);
  const paused = now < (catalog.pausedUntil ?? 0);
  const known = presented.get(catalog);
  if (known?.minute === minute && known.paused === paused) return known.store;
  const store = present(services, catalog.store, paused ? catalog.pausedUntil : undefined, now);
  presented.set(catalog, { minute, paused, store });
  return store;
}

/** With the settings of the time at which an order is due. Whether it is open, and takes orders at all, goes by now. */
export function presentStoreForOrder(services: Services, current: StoreCatalog, due: StoreCatalog, now: number): Store {
  const store = presentStore(services, current, now);
  if (due.store === current.store) return store;
  const { can_order, accepting_orders, offline_message } = store;
  return {
    ...presentStore(services, due, now),
    ...openStatus(current.store, now),
    ...(!accepting_orders && { can_order, accepting_orders, offline_message }),
  };
}

export async function currentStore(services: Services, storeId: string, read?: Revisions): Promise<Store> {
  return presentStore(services, await openStore(services, storeId, read), Date.now());
}
