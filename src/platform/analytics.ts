import * as v from 'valibot';
import type { FunnelEvent } from '../domain/telemetry/funnel.ts';
import { storedRecord } from './storage.ts';

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

const PURCHASES_KEPT = 10;
const reportedPurchases = storedRecord('reported-purchases', 1, v.array(v.string()));

/** A reload or a second tab can learn of the same placed order again. */
export function isRepeatedPurchase({ ecommerce: { transaction_id: id } }: FunnelEvent): boolean {
  if (!id) return false;
  const reported = reportedPurchases.read() ?? [];
  if (!reported.includes(id)) reportedPurchases.write([id, ...reported].slice(0, PURCHASES_KEPT));
  return reported.includes(id);
}

export function pushToDataLayer(event: FunnelEvent): void {
  const dataLayer = (window.dataLayer ??= []);
  // The data layer merges objects, so the last event's items have to be cleared.
  dataLayer.push({ ecommerce: null });
  dataLayer.push(event);
}
