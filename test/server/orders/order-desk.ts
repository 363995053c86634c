import { expect } from 'vitest';
import { saveStores } from '../../../src/server/workflows/save-catalog.ts';
import { testStore } from '../../support/catalog.ts';

/** A Friday. */
export const NOON = '2027-01-15T12:00:00-05:00';

let storesMade = 0;

/** Saves a store of the test's own and answers its id. Giving an `id` changes that store. */
export async function addStore(shop, overrides = {}) {
  const store = testStore({ id: `store-${++storesMade}`, ...overrides });
  await saveStores(shop.services, [store]);
  return store.id;
}

export async function readOrder(shop, { id, token = '' }) {
  return (await shop.get(`/orders/${id}?token=${token}`)).body;
}

export function expectRefusal(reply, status, error, message: string | RegExp = /\w+ \w+/) {
  const display_message = typeof message === 'string' ? message : expect.stringMatching(message);
  expect({ status: reply.status, ...reply.body }).toMatchObject({ status, error, display_message });
}

/** The part of a submit's body that pays with a sandbox card. */
export function byCard(shop, number = '4111111111111111') {
  return { paymentType: 'cc', token: shop.sandbox.ledger.addCard(number).token };
}

export const DECLINED_CARD = '4012888888881881';

/** Joins and signs in. Answers the access token and a grant for checkout. */
export async function addMember(shop, email) {
  const password = 'a long enough password';
  const names = { first_name: 'Test', last_name: 'Member', zip: '02116' };
  await shop.post('/loyalty/register', { ...names, email, password, confirm_password: password, terms: true });
  const token = (await shop.post('/loyalty/login', { username: email, password })).body.access_token;
  const { grant } = (await shop.post('/loyalty/request_grant', { username: email, access_token: token })).body;
  return { token, grant };
}
