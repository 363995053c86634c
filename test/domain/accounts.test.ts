import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLANK_FIELDS, changedFields, formErrors, placeServerErrors } from '../../src/domain/accounts/account-forms.ts';
import { toAuthRecord, usernameLabel } from '../../src/domain/accounts/auth-record.ts';
import { composeName, displayPhone, formatPhone, phoneProblem, phoneUrl } from '../../src/domain/contact.ts';
import { resolveRedirect } from '../../src/domain/accounts/login-redirect.ts';

describe('a login redirect', () => {
  const [site, host] = ['https://order.example.com', 'https://www.example.com'];
  const resolve = (target) => resolveRedirect(target, `${site}/auth`, [host]);

  test.each([
    ['/store/main?edit=1#top', `${site}/store/main?edit=1#top`],
    [`${host}/menu`, `${host}/menu`],
    ['/.//other.test', `${site}//other.test`],
  ])('%s leads to %s', (target, url) => expect(resolve(target)).toBe(url));

  test.each([
    '',
    '//other.test',
    '/\\other.test',
    '/\t/other.test',
    'http://order.example.com',
    `${site}.other.test`,
    `${site}@other.test`,
    'https://user@order.example.com',
    `blob:${site}/id`,
    'javascript:void(0)',
    'https://',
  ])('%j is dropped', (target) => expect(resolve(target)).toBeUndefined());

  test('never leads to another origin', () => {
    const parts = fc.array(fc.constantFrom('/', '\\', '.', '..', '@', ':', '\n', '%2f', 'https:', 'other.test', site));
    const staysHome = (pieces) => [site, host].includes(new URL(resolve(pieces.join('')) ?? site, site).origin);
    fc.assert(fc.property(parts, staysHome), { seed: 4, numRuns: 2000 });
  });
});

test('a session lasts `expires_in` seconds, or 1800 without it', () => {
  expect(toAuthRecord({ expires_in: 60 } as any, 5).expires_at).toBe(60_005);
  expect(toAuthRecord({} as any, 5).expires_at).toBe(1_800_005);
});

test("the header's label keeps letters, digits, @ and . alone", () => {
  expect(usernameLabel("<b>zoë_o'neil+1@my-mail.com")).toBe('bzoëoneil1@mymail.com');
});

test('a name is composed only of both parts', () => {
  expect([composeName('Ann', 'Lee'), composeName('Ann', ' ')]).toEqual(['Ann Lee', '']);
});

test.each([
  ['6175550123', '(617) 555-0123'],
  ['+617-555-0123', '(617) 555-0123'],
  ['+1 (617) 555 0123', '(617) 555-0123'],
  ['617.555.012345', '(617) 555-0123 x45'],
  ['(617) 555-0123 x4567', '(617) 555-0123 x4567'],
])('the phone %s passes, before and after it becomes %s', (typed, shown) => {
  expect([formatPhone(typed), phoneProblem(typed), phoneProblem(shown)]).toEqual([shown, undefined, undefined]);
});

test.each([
  ['617-555-0142', '(617) 555-0142', 'tel:6175550142'],
  ['+1 617 555 0142 x12', '(617) 555-0142 x12', 'tel:+16175550142'],
  ['+442079460123', '+442079460123', 'tel:+442079460123'],
  ['', '', undefined],
])("a store's phone %j reads %j", (phone, shown, dialled) => {
  expect([displayPhone(phone), phoneUrl(phone)]).toEqual([shown, dialled]);
});

test('the login, reset and profile forms have their own messages', () => {
  expect(formErrors('login', BLANK_FIELDS)).toEqual({ email: 'Email is required', password: 'Password is required' });
  const saved = { ...BLANK_FIELDS, first_name: 'Ann', last_name: 'Lee', email: 'ann@example.com' };
  expect(formErrors('confirm', { ...saved, password: '12345' })).toEqual({
    password: 'Password must be at least 6 characters',
    confirm_password: 'required',
  });
  expect(formErrors('profile', { ...saved, email: 'ANN@example.com ' }, saved)).toEqual({});
  expect(formErrors('profile', { ...saved, new_password: '12345' }, saved)).toEqual({
    new_password: 'Password must be at least 6 characters',
    confirm_password: 'Passwords do not match',
    current_password: 'Current Password is required',
  });
});

test("the server's field errors land on the form's own fields", () => {
  const errors = { username: 'a', postalCode: 'b', mobilePhone: 'c', password: 'd', phone: 'e' };
  expect(placeServerErrors('join', errors)).toEqual({ email: 'a', zip: 'b', mobile_phone: 'c', password: 'd' });
  expect(placeServerErrors('profile', errors)).toEqual({ email: 'a', new_password: 'd' });
  expect(placeServerErrors('contact', errors)).toEqual({ zip: 'b', phone: 'e' });
});

test('the changes that are reported never hold a password', () => {
  const fields = { ...BLANK_FIELDS, first_name: 'Ann', new_password: 'secret', current_password: 'old secret' };
  expect(changedFields(fields, BLANK_FIELDS)).toEqual({ first_name: 'Ann' });
});
