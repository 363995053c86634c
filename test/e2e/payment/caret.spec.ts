import { expect } from '../fixtures.ts';
import { framedInput } from '../steps/payment.ts';
import { reachPayment, test } from './till.ts';

async function editAt(field, text, caret, ...keys) {
  await field.fill(text);
  await field.evaluate((input, at) => input.setSelectionRange(at, at), caret);
  for (const key of keys) await field.press(key);
}

test('a formatted field keeps its caret while its middle is edited', async ({ page, shop }) => {
  await reachPayment(page, shop);
  const phone = page.getByLabel('Phone', { exact: true });
  for (const before of ['(617', '(617)', '(617) ']) {
    await editAt(phone, '6175550123', before.length, 'Backspace', '8');
    await expect(phone).toHaveValue('(618) 555-0123');
  }
  await editAt(phone, '6175550123', '(617) 555'.length, 'Delete', 'q', '9');
  await expect(phone).toHaveValue('(617) 555-9123');

  const expiry = page.getByLabel('Expiration');
  await editAt(expiry, '122030', '12/'.length, 'Backspace', 'Backspace', '1');
  await expect(expiry).toHaveValue('11/2030');

  const number = framedInput(page, 'number');
  await editAt(number, '4111222233334444', '4111'.length, 'Backspace', '9');
  await expect(number).toHaveValue('4119 2222 3333 4444');
});
