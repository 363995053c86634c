import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { joinMember } from '../support/members.ts';
import { expect, expectAccessible, ready, shareClock, spawnDemo, test, visit } from './fixtures.ts';
import { button, field, signInFromHere } from './steps/account.ts';
import { confirmBasics } from './steps/basics.ts';
import { cartLine, continueToPayment, openFilledCart, stepHeading } from './steps/checkout.ts';
import { payInPerson, placeOrder } from './steps/payment.ts';

const store = 'davis-square';

test("a guest's cart becomes the member's, who orders it and then reorders it in one tap", async ({ page, shop }) => {
  const member = await joinMember(shop, { mobile_phone: '6175550166' });
  const cart = await openFilledCart(page, shop, { store, items: [{ id: 'cola' }, { id: 'baked-beans' }] });
  await signInFromHere(page, member);
  await expect(cartLine(page, /Cola|Baked Beans/)).toHaveCount(2);
  await expect(button(page, 'Continue To Checkout')).toBeEnabled();
  expect((await shop.get(`/orders/${cart.id}`)).status).toBe(403);

  await continueToPayment(page);
  await expect(field(page, 'Full Name')).toHaveValue('Test Member');
  await expect(field(page, 'Phone')).toHaveValue('(617) 555-0166');
  await expect(field(page, 'Email')).toHaveValue(member.email);
  const [submit] = await Promise.all([page.waitForRequest(/\/submit\?/), placeOrder(page)]);
  expect(new URL(submit.url()).searchParams.get('guest_id')).toBe(member.printedCardNumber);

  // As on another device: the history is the account's.
  await page.evaluate(() => localStorage.removeItem('forecourt:recent-orders'));
  await visit(page, '/orders');
  await expect(page.getByRole('article')).toContainText('Baked Beans');
  await expectAccessible(page);

  const loseReply = (route) => route.fetch().then(() => route.fulfill({ status: 502, body: '' }));
  await page.route(/\/reorder\?/, loseReply, { times: 1 });
  await button(page, 'Reorder').click();
  await expect(page.getByRole('article').getByRole('alert')).toBeVisible();
  await button(page, 'Reorder').click();
  await page.waitForURL(/\/checkout\//);
  await ready(page);
  await confirmBasics(page);
  await expect(cartLine(page, /Cola|Baked Beans/)).toHaveCount(2);
});

test('a guest reorders from this device, and is told what changed and what is gone', async ({ page, context }) => {
  const shop = await spawnDemo();
  try {
    await shareClock(context, shop);
    await visit(page, `${shop.url}/orders`);
    await expect(page.getByRole('heading', { name: 'No orders yet' })).toBeVisible();
    await expectAccessible(page);
    await openFilledCart(page, shop, { store, items: [{ id: 'cola', quantity: 2 }, { id: 'baked-beans' }] });
    const marker = `forecourt:current-order:${store}`;
    const placedCart = await page.evaluate((key) => localStorage[key], marker);
    await continueToPayment(page);
    await payInPerson(page);

    const file = join(shop.data.dataDir, 'menu.csv');
    writeFileSync(file, 'id,name,category,price,stock\ncola,Cola,Drinks,2.50,1\n');
    expect(await shop.run(['import', 'menu', file])).toMatchObject({ status: 0 });
    const menu = async () => JSON.stringify((await shop.get(`/restaurants/${store}/menu`)).body);
    await expect.poll(menu).not.toContain('Baked Beans');

    await visit(page, `${shop.url}/orders`);
    // The browser still names a cart that has been placed.
    await page.evaluate(([key, record]) => localStorage.setItem(key, record), [marker, placedCart]);
    const sent: unknown[] = [];
    page.on('request', (request) => request.url().includes('/reorder?') && sent.push(request.postDataJSON()));
    await button(page, 'Reorder').click();
    const dialog = page.getByRole('dialog', { name: 'Since your last order' });
    await expect(dialog.getByRole('listitem')).toHaveText([
      /Cola New price.*Cola is now \$2\.50 \(it was \$2\.25\)/,
      /Cola Fewer left.*Only 1 of your 2/,
      /Baked Beans Not added/,
    ]);
    expect(sent).toEqual([{ cart_id: JSON.parse(placedCart).value }, {}]);
    await expectAccessible(page);
    await dialog.getByRole('link', { name: 'View Cart' }).click();
    await confirmBasics(page);
    await expect(stepHeading(page, 'Your Cart')).toBeVisible();
    await expect(cartLine(page, /./)).toHaveText([/Cola.*\$2\.50/]);
  } finally {
    await page.close();
    await shop.close();
  }
});
