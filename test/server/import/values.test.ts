import { expect, test } from 'vitest';
import { splitAddress } from '../../../src/server/entry/import/stores/address.ts';
import { phone, state, zip } from '../../../src/server/entry/import/values/contact.ts';
import { date } from '../../../src/server/entry/import/values/dates.ts';
import { dayHours } from '../../../src/server/entry/import/values/day-hours.ts';
import { degrees, money } from '../../../src/server/entry/import/values/numbers.ts';
import { BadValue } from '../../../src/server/entry/import/values/reader.ts';
import { weekHours } from '../../../src/server/entry/import/values/week-hours.ts';
import { identifier } from '../../../src/server/entry/import/values/words.ts';

const READERS = { dayHours, money, zip, state, phone, date, identifier, latitude: degrees(90) };
const quiet = () => undefined;

test.each([
  ['dayHours', '4:30 AM - 8:00 PM', '04:30-20:00'],
  ['dayHours', '6 a.m. – midnight', '06:00-24:00'],
  ['dayHours', '12:00 AM - 11:59 PM', '00:00-24:00'],
  ['dayHours', '12pm-12am', '12:00-24:00'],
  ['dayHours', '0600-0200', '06:00-02:00'],
  ['dayHours', '11am-2pm, 5pm to 1am', '11:00-14:00,17:00-01:00'],
  ['dayHours', 'Closed.', 'closed'],
  ['money', '$1,234.50', 1234.5],
  ['money', '1.234,50', 1234.5],
  ['money', '4,5', 4.5],
  ['money', '99¢', 0.99],
  ['money', '９．００', 9],
  ['zip', 2108, '02108'],
  ['zip', '2108.0', '02108'],
  ['zip', '21081234', '02108'],
  ['zip', '601', '00601'],
  ['state', 'n.h.', 'NH'],
  ['state', 'Conn.', 'CT'],
  ['phone', '+1 (617) 555-0142 ext. 12', '617-555-0142 x12'],
  ['date', 'Dec 31, 2030', '2030-12-31'],
  ['date', '47848', '2030-12-31'],
  ['latitude', `42°21'36″ N`, 42.36],
])('%s reads %j as %j', (reader, text, value) => {
  expect(READERS[reader](text, quiet)).toEqual(value);
});

test.each([
  ['dayHours', '25:00-26:00'],
  ['dayHours', '13pm-2pm'],
  ['dayHours', '6am'],
  ['money', '1.500'],
  ['money', '€4'],
  ['money', '#REF!'],
  ['zip', '12'],
  ['identifier', '1.23457E+11'],
  ['identifier', 2 ** 60],
])('%s refuses %j', (reader, text) => {
  expect(() => READERS[reader](text, quiet)).toThrow(BadValue);
});

test.each([
  ['9-5', '09:00-17:00'],
  ['5-9pm', '17:00-21:00'],
  ['11:00-10:00', '11:00-10:00'],
  ['12:00 AM - 12:00 AM', '00:00-24:00'],
])('the doubtful hours %j are read as %s, with a warning', (text, hours) => {
  const warnings: string[] = [];
  expect(dayHours(text, (topic) => warnings.push(topic))).toBe(hours);
  expect(warnings).toHaveLength(1);
});

test.each([
  'Mon-Sat 6am-11pm; Sun closed',
  'Mo-Sa 06:00-23:00',
  '6am-11pm Monday to Saturday',
  'Mon-Sat 6am-11pm, closed Sunday',
])('a week: %s', (text) => {
  expect(Object.values(weekHours(text, quiet))).toEqual([...Array(6).fill('06:00-23:00'), 'closed']);
});

test.each([
  ['12345 Main St, Portland ME 04101-1234', { address: '12345 Main St', city: 'Portland', state: 'ME', zip: '04101' }],
  [
    '45 US Route 1, North Andover, Massachusetts, USA',
    { address: '45 US Route 1', city: 'North Andover', state: 'MA' },
  ],
  ['12 Oak Ct', { address: '12 Oak Ct' }],
  ['9 County Road 12345', { address: '9 County Road 12345' }],
])('the address %j', (address, parts) => {
  expect(splitAddress({ address }, quiet)).toEqual(parts);
});
