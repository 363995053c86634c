// Diners who arrive by the clock and, like the site's pages, send a request again until a server answers it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { linesOf } from '../server/chain.js';
import { atRate } from '../server/load.js';

export const ORDERS_A_SECOND = 10;

const RETRY_MS = 500;
const PATIENCE_MS = 600_000;

async function post({ call }, path, body) {
  const headers = { 'idempotency-key': randomUUID() };
  for (const deadline = performance.now() + PATIENCE_MS; ; await pause(RETRY_MS)) {
    try {
      return await call(`/api/v1/orders${path}`, body, headers);
    } catch (error) {
      if ((error.status && error.status !== 503) || performance.now() > deadline) throw error;
    }
  }
}

/** Three lines. Three orders in four are paid by card. */
export async function placeOrder(shop, store, turn, name = `diner${turn}`) {
  const { id } = await post(shop, '', { restaurant_id: store });
  let cart;
  for (const { totalCents, ...line } of linesOf(turn, shop.menu)) {
    cart = await post(shop, `/${id}/items`, line);
    assert.equal(cart.total_amount, totalCents / 100);
  }
  const personalInfo = { fullName: `Test ${name}`, phone: String(6172000000 + turn), email: `${name}@example.com` };
  const payment = turn % 4 ? { paymentType: 'cc', token: shop.gateway.newCard() } : { paymentType: 'pip' };
  const request = { type: 'PaymentInformation', personalInfo, expected_total: cart.total_amount, ...payment };
  const { token } = await post(shop, `/${id}/submit`, request);
  return { id, token, email: personalInfo.email, grossCents: Math.round(cart.subtotal * 100) };
}

/** Orders arrive for as long as `work` takes. Answers its result, and them with their times. */
export async function withDiners(shop, work) {
  let isOn = true;
  const arriving = atRate(
    ORDERS_A_SECOND,
    () => isOn,
    async (turn, arrivedAt) => {
      const order = await placeOrder(shop, `store-${turn % shop.stores}`, turn);
      return { ...order, arrivedAt, placedAt: performance.now() };
    },
  );
  const result = await work().finally(() => (isOn = false));
  return { ...result, orders: await arriving };
}
