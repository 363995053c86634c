// The README's picture: a diner's way from the locator to the tracker.
import sharp from 'sharp';
import { capture, write } from './camera.js';
import { steps, STORE } from './stage.js';

const PHONE = { width: 390, height: 780 };
const GAP = 24;
const DINER = { fullName: 'Maya Sample', phone: '617-555-0123', email: 'maya.sample@example.com' };

async function sideBySide(screens) {
  const { width, height } = PHONE;
  const corners = Buffer.from(
    `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="24"/></svg>`,
  );
  const phones = screens.map(async (screen, at) => ({
    input: await sharp(screen)
      .composite([{ input: corners, blend: 'dest-in' }])
      .toBuffer(),
    left: GAP + at * (width + GAP),
    top: GAP,
  }));
  const size = { width: GAP + screens.length * (width + GAP), height: height + 2 * GAP };
  return sharp({ create: { ...size, channels: 3, background: '#e7dccf' } }).composite(await Promise.all(phones));
}

/** Answers the order that it has paid for by card. */
export async function picturePhone({ shop, openPage }) {
  const page = await openPage(PHONE);
  const screens = [];

  await steps.visit(page, '/find-a-store?address=Boston');
  await steps.pins(page).first().waitFor();
  screens.push(await capture(page));

  await steps.openStore(page, STORE);
  await steps.addItem(page, 'Pepperoni Pizza', { options: ['Large'] });
  await steps.addItem(page, 'Cola', { quantity: 2 });
  await page.getByRole('navigation', { name: 'Menu categories' }).getByText('Featured').click();
  await page.getByText('Cola added to your cart').waitFor({ state: 'hidden' });
  screens.push(await capture(page));

  await steps.openCart(page);
  await page
    .getByRole('region', { name: 'Order details' })
    .evaluate((box) => scrollBy(0, box.getBoundingClientRect().top - 76));
  screens.push(await capture(page));

  await steps.continueToPayment(page);
  const { id, token } = await steps.payByCard(page, { name: DINER.fullName }, DINER);
  await (await steps.demoStaff(shop, STORE)).advance(id, 'start');
  await page.getByRole('heading', { level: 1, name: 'Order received' }).waitFor({ state: 'hidden' });
  screens.push(await capture(page));

  await write('docs/screenshot.png', await sideBySide(screens));
  await page.context().close();
  return (await shop.get(`/orders/${id}?token=${token}`)).body;
}
