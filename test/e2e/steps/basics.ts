import { expect } from '../fixtures.ts';

export const basicsDialog = (page) => page.getByRole('dialog', { name: 'How would you like your order?' });
export const basicsSummary = (page) => page.getByRole('region', { name: 'Order details' });

export async function checkAddress(page, address) {
  await basicsDialog(page).getByLabel('Delivery Address').fill(address);
  await basicsDialog(page).getByRole('button', { name: 'Check Address' }).click();
}

/**
 * Answers the dialog that a store's menu opens with. By default it takes what is proposed: takeout, now.
 * `type`, `date` and `time` are labels; an `address` makes it a delivery.
 */
export async function confirmBasics(page, { address, type = address && 'Delivery', date, time }: any = {}) {
  const dialog = basicsDialog(page);
  if (type) await dialog.getByRole('radio', { name: type }).check();
  if (address) {
    await checkAddress(page, address);
    await dialog.getByRole('button', { name: 'Confirm', exact: true }).click();
  }
  if (date) {
    await dialog.getByRole('radio', { name: 'Later' }).check();
    await dialog.getByLabel('Date').selectOption({ label: date });
    await dialog.getByLabel('Time', { exact: true }).selectOption({ label: time });
  }
  // The dialog may close before the reply, which must not meet what a test does to the network next.
  const isSaved = (reply) => reply.ok() && reply.request().method() === 'POST' && /\/orders\/[^/]+$/.test(reply.url());
  await Promise.all([
    page.waitForResponse(isSaved),
    dialog.getByRole('button', { name: 'Confirm Order Time' }).click(),
  ]);
  await expect(dialog).toBeHidden();
}

export async function changeBasics(page, wanted) {
  await page.getByRole('link', { name: 'Change your Order' }).click();
  await confirmBasics(page, wanted);
}
