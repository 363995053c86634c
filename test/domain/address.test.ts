import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressError, formatAddress, splitAddress, splitHouse } from '../../src/domain/ordering/address.ts';
import { driverAddress } from '../../src/domain/ordering/driver-address.ts';

test.each([
  ['12345 Main St, Portland ME 04101-1234', '12345 Main St, Portland ME', '04101'],
  ['12345 Main St, Portland ME', '12345 Main St, Portland ME', ''],
  ['  12345 Main St', '12345 Main St', ''],
  ['45 US Route 1,Freeport,ME,04032, USA', '45 US Route 1, Freeport, ME, USA', '04032'],
  ['9 Elm St\nNorth Andover MA 01845.', '9 Elm St North Andover MA', '01845'],
  ['9 Elm St Apt 20001, Boston 02116', '9 Elm St Apt 20001, Boston', '02116'],
  ['9 Elm St, Boston MA 02116, Apt 10204', '9 Elm St, Boston MA, Apt 10204', '02116'],
  ['9 Elm St 02116 Suite #10204', '9 Elm St Suite #10204', '02116'],
  ['9 Elm St, Unit B-10204', '9 Elm St, Unit B-10204', ''],
  ['9 Elm St, Miami FL 33101', '9 Elm St, Miami FL', '33101'],
  ['9 Elm St 02116 rear door', '9 Elm St rear door', '02116'],
  ['9 Elm St 021160', '9 Elm St 021160', ''],
  ['9 Elm St 2116', '9 Elm St 2116', ''],
  ['02116', '', '02116'],
])('%j is %j in %j', (typed, address, zip) => {
  expect(splitAddress(typed)).toEqual({ address, zip });
});

test.each([
  ['12345 Main St, Portland ME', '12345', 'Main St, Portland ME'],
  ['12B Elm St', '12B', 'Elm St'],
  ['12 1/2 Elm St', '12 1/2', 'Elm St'],
  ['One Boston Place', '', 'One Boston Place'],
])('%j has the house number %j', (address, house, street) => {
  expect(splitHouse(address)).toEqual({ house, street });
});

test.each([
  [' ', 'Address and Zip are required'],
  ['12345 Main St', 'The address must contain a zip code.'],
  ['Elm 02116', 'We need a street address to deliver.'],
  ['1 Rd 02116', undefined],
  [`${'é'.repeat(100)} 02116`, undefined],
  [`${'é'.repeat(101)} 02116`, 'Address must be less than 100 characters'],
])('%j is answered with %j', (typed, message) => {
  expect(addressError(splitAddress(typed))).toBe(message);
});

test('the apartment follows the street', () => {
  expect(formatAddress({ address: '9 Elm St, Boston MA', zip: '02116' }, 'Apt 2')).toBe(
    '9 Elm St, Apt 2, Boston MA 02116',
  );
});

test('a zip at the end is found after any text, and no letter of the text is lost', () => {
  const pieces = fc.constantFrom('12345', '7', '-', ',', ' ', '\n', 'Main', 'é', '.', '#');
  const letters = (text) => text.replace(/\P{L}/gu, '');
  const property = fc.property(fc.string({ unit: pieces, maxLength: 40 }), (text) => {
    const { address, zip } = splitAddress(`${text} 04101-1234`);
    expect([zip, letters(address)]).toEqual(['04101', letters(text)]);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each([
  ['12 Elm St, Boston', 'Apt 4', '12 Elm St, Apt 4, Boston 02116'],
  ['12 Elm St apt. 4, Boston', 'Apt 4', '12 Elm St apt. 4, Boston 02116'],
  ['12 Elm St, Apt 41', 'Apt 4', '12 Elm St, Apt 4, Apt 41 02116'],
  ['4 Elm St', '4', '4 Elm St, 4 02116'],
])('"%s" with "%s" names the apartment once', (address, line2, expected) => {
  expect(formatAddress({ address, zip: '02116' }, line2)).toBe(expected);
});

test('a unit that was typed after the zip is printed with the street', () => {
  const address = { ...splitAddress('9 Elm St, Boston MA 02116, Apt 10204'), line2: '' };
  expect(driverAddress(address)).toBe('9 Elm St, Apt 10204, Boston MA 02116');
});
