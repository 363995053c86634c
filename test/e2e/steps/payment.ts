import { FRAME_IDS } from '../../../src/domain/paying/payment.ts';
import { TEST_DINER } from '../../support/carts.ts';
import { expect } from '../fixtures.ts';

export const APPROVED_CARD = { name: 'Test Diner', number: '4111111111111111', expiry: '12/2030', cvv: '737' };

export const placeOrderButton = (page) => page.getByRole('button', { name: /^Place Order/ });

/** The input inside one of the tokenizer's frames: `number` or `cvv`. */
export const framedInput = (page, field) => page.frameLocator(`#${FRAME_IDS[field]} iframe`).locator('input');

export async function fillContact(page, { fullName, phone, email } = TEST_DINER) {
  await page.getByLabel('Full Name').fill(fullName);
  await page.getByLabel('Phone', { exact: true }).fill(phone);
  await page.getByLabel('Email', { exact: true }).fill(email);
}

export async function fillCard(page, changes = {}) {
  const { name, number, expiry, cvv } = { ...APPROVED_CARD, ...changes };
  await page.locator(`#${FRAME_IDS.number}:not([inert]) iframe`).waitFor();
  await page.getByLabel('Name on Card').fill(name);
  await framedInput(page, 'number').fill(number);
  await page.getByLabel('Expiration').fill(expiry);
  await framedInput(page, 'cvv').fill(cvv);
  const billing = { Address: '1 Main Street', City: 'Boston', State: 'MA', 'Postal Code': '02116', Country: 'US' };
  for (const [label, text] of Object.entries(billing)) {
    const field = page.getByRole('group', { name: 'Billing Address' }).getByLabel(label, { exact: true });
    if (await field.count()) await field.fill(text);
  }
}

/** Waits for the status page, and answers the order's id and token from its address. */
export async function expectStatusPage(page) {
  await expect(page).toHaveURL(/[?&]token=/, { timeout: 30_000 });
  const { pathname, searchParams } = new URL(page.url());
  return { id: pathname.split('/').at(-1), token: searchParams.get('token') };
}

export async function placeOrder(page) {
  await placeOrderButton(page).click();
  return expectStatusPage(page);
}

/** From the payment step to the status page. */
export async function payInPerson(page, diner = TEST_DINER) {
  await fillContact(page, diner);
  const choice = page.getByRole('radio', { name: 'Pay in person' });
  if (await choice.count()) await choice.click();
  return placeOrder(page);
}

/** From the payment step to the status page. */
export async function payByCard(page, card = {}, diner = TEST_DINER) {
  await fillContact(page, diner);
  await fillCard(page, card);
  return placeOrder(page);
}
