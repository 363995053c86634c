import { randomUUID } from 'node:crypto';
import { submitCart, fillCart } from './carts.ts';

export const TEST_PASSWORD = 'open sesame';

export function registration(overrides: any = {}) {
  const { password = TEST_PASSWORD } = overrides;
  const email = `member-${randomUUID().slice(0, 8)}@example.com`;
  return {
    first_name: 'Test',
    last_name: 'Member',
    email,
    password,
    confirm_password: password,
    terms: true,
    ...overrides,
  };
}

export const logIn = (shop, username, password = TEST_PASSWORD, options?) =>
  shop.post('/loyalty/login', { username, password }, options);

/** Registers a new member and signs them in. `token` is the access token, so the answer serves as a call's options. */
export async function joinMember(shop, overrides: any = {}) {
  const given = registration(overrides);
  const joined = await shop.post('/loyalty/register', given);
  if (joined.status !== 200) throw new Error(`The shop refused to register: ${JSON.stringify(joined.body)}`);
  const { body } = await logIn(shop, given.email, given.password);
  return { ...body, email: given.email, password: given.password, token: body.access_token };
}

/** Places an order as that member, with a grant. Answers `{ id, token }`. */
export async function placeAsMember(shop, { token }, wanted: any = {}) {
  const cart = await fillCart(shop, { ...wanted, token });
  const { grant } = (await shop.post('/loyalty/request_grant', {}, { token })).body;
  const placed = await submitCart(shop, cart, { ...wanted.submit, grant }, { token });
  if (placed.status !== 200) throw new Error(`The shop refused the order: ${JSON.stringify(placed.body)}`);
  return placed.body;
}
