import type { StoreProfile } from '../generated/order-api.ts';

/** `1 Main Street, Boston, MA 02116`, without whatever parts are unknown. */
export function storeAddress({
  address,
  city,
  state,
  zip,
}: Pick<StoreProfile, 'address' | 'city' | 'state' | 'zip'>): string {
  return [address, city, `${state} ${zip}`.trim()].filter(Boolean).join(', ');
}
