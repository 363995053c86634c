import type { AddressCheck, DeliveryAddress, StoreProfile } from '../../../domain/generated/order-api.ts';
import {
  addressError,
  formatAddress,
  lengthError,
  splitAddress,
  splitHouse,
  type SplitAddress,
} from '../../../domain/ordering/address.ts';
import type { CartAddress } from '../../../domain/ordering/cart.ts';
import { zoneProblem, type AddressVerdict } from '../../../domain/ordering/delivery-zone.ts';
import { intendedZip } from './zip-correction.ts';

const ENDS_IN_ZIP = /\d{5}(?:[- ]\d{4})?(?:,? (?:US|USA|United States))?\.?$/i;
const ENDS_IN_UNIT_NUMBER = /(?:#|\b(?:apt|apartment|unit|suite|ste|room|box)\.?) ?\d{5}$/i;

/** The zip may be in the address, beside it, or both. Where the two differ, the one that ends the address counts. */
function withZip(address: string, beside: string): SplitAddress {
  const typed = splitAddress(address);
  const endsInZip = ENDS_IN_ZIP.test(address) && !ENDS_IN_UNIT_NUMBER.test(address);
  if (!beside || typed.zip === beside || (typed.zip && endsInZip)) return typed;
  return splitAddress(`${address} ${beside}`);
}

function readAddress({ address = '', address_line_2, address2, zip = '' }: DeliveryAddress): CartAddress {
  const line2 = (address_line_2 || address2 || '').replace(/\s+/g, ' ').trim();
  return { ...withZip(address.trim(), splitAddress(zip).zip), line2 };
}

export async function judgeAddress(store: StoreProfile, request: DeliveryAddress): Promise<AddressVerdict> {
  const address = readAddress(request);
  const malformed = addressError(address) ?? lengthError(address.line2);
  if (malformed) return { address, problem: { error: 'invalid_address', display_message: malformed } };

  const problem = zoneProblem(store, address.zip);
  const zip = problem && (await intendedZip(address, store.delivery_zips));
  if (!zip) return { address, problem };
  const display_message = `Please check zip code ${address.zip}. Did you mean ${zip}?`;
  return { address: { ...address, zip }, problem: { error: 'check_zip', display_message } };
}

export function presentVerdict({ address, problem }: AddressVerdict, fee: number): AddressCheck {
  const formatted_address = formatAddress(address, address.line2);
  const location = { ...splitHouse(address.address), uzip: address.zip, formatted_address };
  if (!problem) return { error: null, delivery_data: { location, fee } };
  const correction = problem.error === 'check_zip' ? { delivery_data: { location } } : {};
  return { error: problem.display_message, code: problem.error, ...correction };
}
