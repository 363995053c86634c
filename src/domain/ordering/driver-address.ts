import { formatAddress, UNIT_WORD } from './address.ts';
import type { CartAddress } from './cart.ts';

const UNIT = new RegExp(`^${UNIT_WORD}[\\w-]+$`, 'i');

/** The line that a driver reads. A unit that was typed last moves up to the street, or the zip would seem part of it. */
export function driverAddress({ address, zip, line2 }: CartAddress): string {
  const [street, ...rest] = address.split(', ');
  const parts = [street, ...rest.filter((part) => UNIT.test(part)), ...rest.filter((part) => !UNIT.test(part))];
  return formatAddress({ address: parts.join(', '), zip }, line2);
}
