import { describe, expect, test } from 'vitest';
import { joinMember, logIn, registration, TEST_PASSWORD } from '../../support/members.ts';
import { openShop, setClock } from '../../support/shop.ts';

const shop = await openShop({ now: '2027-01-13T17:00:00Z' });
const register = (overrides) => shop.post('/loyalty/register', registration(overrides));
const update = (member, body) => shop.post('/loyalty/profile', body, member);
const profileOf = async (member) => (await shop.get('/account', member)).body;
const emailOfLength = (length) => `${'a'.repeat(length - 12)}@example.com`;

describe('joining', () => {
  test('makes a profile with a card number, in any script and at the very limits', async () => {
    const first_name = '𠮷'.repeat(30);
    const email = emailOfLength(100);
    const given = { first_name, last_name: " O'Brien <b> ", zip: '02116-1234', mobile_phone: '+1 617.555.0123' };
    const member = await joinMember(shop, { ...given, email: ` ${email.toUpperCase()} `, sms_consent: true });
    expect(member).toMatchObject({ username: email, expires_in: 1800 });
    expect(member.printedCardNumber).toMatch(/^\d{16}$/);
    expect(await profileOf(member)).toEqual({
      id: expect.any(String),
      first_name,
      last_name: "O'Brien <b>",
      name: `${first_name} O'Brien <b>`,
      email,
      phones: ['(617) 555-0123'],
      addresses: [{ address: '', zip: '02116-1234' }],
      printed_card_number: member.printedCardNumber,
      email_consent: false,
      sms_consent: true,
    });
  });

  test.each([
    [{ first_name: ' ' }, 'first_name', 'First Name is required'],
    [{ last_name: '' }, 'last_name', 'Last Name is required'],
    [{ first_name: 'a'.repeat(31) }, 'first_name', 'First Name must be less than 30 characters'],
    [{ last_name: 'a'.repeat(31) }, 'last_name', 'Last Name must be less than 30 characters'],
    [{ email: '' }, 'email', 'Email is required'],
    [{ email: 'nobody' }, 'email', "That doesn't look like an email"],
    [{ email: 'a@example.com\r\nBcc: b@example.com' }, 'email', "That doesn't look like an email"],
    [{ email: emailOfLength(101) }, 'email', 'Email must be less than 100 characters'],
    [{ zip: '2116' }, 'postalCode', "That doesn't look like a US zip code"],
    [{ mobile_phone: '555-0123' }, 'mobilePhone', "That doesn't look like a phone number"],
    [{ sms_consent: true }, 'mobilePhone', 'Mobile phone is required'],
    [{ password: '12345' }, 'password', 'Password must be at least 6 characters'],
    [{ confirm_password: 'another' }, 'confirm_password', 'The passwords do not match'],
    [{ terms: false }, 'terms', 'You must agree to the terms and conditions'],
  ])('refuses %j on its field', async (given, field, message) => {
    const { status, body } = await register(given);
    expect([status, body.display_message, body.field_errors]).toEqual([422, message, { [field]: message }]);
  });

  test('a NUL, which PostgreSQL cannot store, is refused and is no server error', async () => {
    const replies = [
      await register({ first_name: 'a\0b' }),
      await logIn(shop, 'a\0@example.com'),
      await shop.post('/loyalty/reset', { email: 'a\0@example.com' }),
    ];
    for (const { status } of replies) expect(String(status)).toMatch(/^4/);
  });

  test('a repeat after a lost reply answers with the same member, if its key and password are the same', async () => {
    const given = registration();
    const send = (key, changes?) =>
      shop.post('/loyalty/register', { ...given, ...changes }, { headers: { 'idempotency-key': key } });
    const [first, overtaking] = await Promise.all([send('key'), send('key')]);
    expect([first.status, overtaking.body, (await send('key')).body]).toEqual([200, first.body, first.body]);
    expect((await send('another key')).body.error).toBe('email_in_use');
    expect((await send('key', { password: 'a guess', confirm_password: 'a guess' })).body.error).toBe('email_in_use');
    const member = { token: (await logIn(shop, given.email)).body.access_token };
    expect((await shop.get('/account/data', member)).body).toMatchObject({
      profile: { id: first.body.id },
      consents: { length: 3 },
    });
  });

  test('of two requests for one email, whatever its case, one wins', async () => {
    const replies = await Promise.all(['twice@example.com', 'TWICE@example.com'].map((email) => register({ email })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(replies.find(({ status }) => status === 409)?.body).toMatchObject({
      error: 'email_in_use',
      field_errors: { email: 'This email is already in use.' },
    });
  });
});

describe('the profile', () => {
  test('each form changes its own fields alone, and every change of consent is kept with its time', async () => {
    const member = await joinMember(shop, { email_consent: true });
    setClock('2027-01-13T17:10:00Z');
    const contact = { phone: '6175550123', address: '5 Elm St', zip: '02116', email_consent: true, sms_consent: true };
    await Promise.all([update(member, { first_name: 'Robin' }), update(member, contact)]);
    expect(await profileOf(member)).toMatchObject({
      name: 'Robin Member',
      phones: ['(617) 555-0123'],
      addresses: [{ address: '5 Elm St', zip: '02116' }],
    });
    expect((await update(member, { phone: '', address: 'a'.repeat(101), zip: 'x' })).body.field_errors).toEqual({
      phone: 'Mobile phone is required',
      address: 'Address must be less than 100 characters',
      zip: "That doesn't look like a US zip code",
    });
    expect((await shop.get('/account/data', member)).body.consents).toEqual([
      { kind: 'email', granted: true, at: '2027-01-13T17:00:00.000Z' },
      { kind: 'sms', granted: false, at: '2027-01-13T17:00:00.000Z' },
      { kind: 'terms', granted: true, at: '2027-01-13T17:00:00.000Z' },
      { kind: 'sms', granted: true, at: '2027-01-13T17:10:00.000Z' },
    ]);
  });

  test("either tab's whole payload is taken, with the member's names and unchanged email in it", async () => {
    const member = await joinMember(shop);
    const { email, token: access_token, printedCardNumber: printed_card_number } = member;
    const post = (fields) =>
      shop.post('/loyalty/profile', { access_token, username: email, email, printed_card_number, ...fields });
    await post({ first_name: 'Robin', last_name: 'Hood', account_id: (await profileOf(member)).id });
    await post({ address: '5 Elm St', zip: '02116', phone: '6175550123' });
    expect(await profileOf(member)).toMatchObject({ name: 'Robin Hood', email, phones: ['(617) 555-0123'] });
  });

  test('a new email or password needs the current password, and signs the other devices out', async () => {
    const member = await joinMember(shop);
    const elsewhere = { token: (await logIn(shop, member.email)).body.access_token };
    const change = { email: 'New@example.com', password: 'a new secret' };
    expect((await update(member, { email: change.email })).body.field_errors).toHaveProperty('current_password');
    expect((await update(member, { password: change.password })).body.field_errors).toHaveProperty('current_password');
    expect((await update(member, { ...change, current_password: 'a guess' })).body.error).toBe('wrong_password');
    const taken = await update(member, { email: 'twice@example.com', current_password: TEST_PASSWORD });
    expect(taken.body.display_message).toBe('This email is already in use.');
    expect((await shop.get('/account', elsewhere)).status).toBe(200);

    expect((await update(member, { ...change, current_password: TEST_PASSWORD })).status).toBe(200);
    expect((await profileOf(member)).email).toBe('new@example.com');
    expect((await shop.get('/account', elsewhere)).status).toBe(401);
    expect((await logIn(shop, 'new@example.com')).status).toBe(401);
    expect((await logIn(shop, 'new@example.com', change.password)).status).toBe(200);
  });
});
