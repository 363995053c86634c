import { defaultType, offersType } from '../../../domain/ordering/order-types.ts';
import type { Settings } from '../../infra/settings/settings.ts';
import type { StoreRecord } from './records.ts';

/** Whether the record, taken alone, lets diners order. */
export function offersOrdering(store: StoreRecord): boolean {
  const inBusiness = (store.opening_status ?? 'open') === 'open';
  return inBusiness && store.accepting_orders && offersType(store, defaultType(store));
}

export function restsOnDefaults(store: StoreRecord): boolean {
  return Boolean(store.defaulted?.length);
}

/** Real orders are never taken on assumed hours or taxes. */
export function refusesDefaults(settings: Pick<Settings, 'environment'>): boolean {
  return settings.environment === 'production';
}

export function canOrder(settings: Pick<Settings, 'environment'>, store: StoreRecord): boolean {
  return offersOrdering(store) && !(refusesDefaults(settings) && restsOnDefaults(store));
}
