import * as v from 'valibot';
import { storedRecord } from './storage.ts';

const text = v.optional(v.string());

const checkoutData = v.object({
  fullName: text,
  phone: text,
  email: text,
  textsAbout: text,
  paymentType: v.optional(v.picklist(['cc', 'pip'])),
  tip: text,
  tipSelection: text,
  specialInstructions: text,
  fields: v.optional(v.record(v.string(), v.string())),
  billing: v.optional(v.object({ address: text, city: text, state: text, zip: text, country: text })),
  orderType: v.optional(v.picklist(['takeout', 'delivery'])),
  orderingFor: v.optional(v.picklist(['now', 'later'])),
  orderDate: text,
  eta: text,
  primaryAddress: text,
  secondaryAddress: text,
  zip: text,
  curbside: v.optional(v.picklist(['true', 'false'])),
});

export type CheckoutData = v.InferOutput<typeof checkoutData>;

/** What the diner has typed and chosen for the open cart at a store. */
export const checkoutRecord = (storeId: string) => storedRecord(`checkout:${storeId}`, 1, checkoutData);

export function saveCheckoutData(storeId: string, changes: CheckoutData): void {
  const record = checkoutRecord(storeId);
  record.write({ ...record.read(), ...changes });
}

/** Whether the diner has agreed to the proposed basics before the store had a cart. It answers yes only once. */
export function takeEarlyAgreement(storeId: string): boolean {
  const record = storedRecord(`agreed:${storeId}`, 1, v.boolean(), 'sessionStorage');
  const hasAgreed = Boolean(record.read());
  if (hasAgreed) record.remove();
  return hasAgreed;
}
