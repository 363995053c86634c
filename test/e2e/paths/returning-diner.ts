import { toAuthRecord } from '../../../src/domain/accounts/auth-record.ts';
import { fillCart } from '../../support/carts.ts';
import { joinMember } from '../../support/members.ts';

/** Puts records into localStorage before the first page loads, and only then. */
function seedStorage({ context, shop }, records: Record<string, unknown>) {
  const seed = ({ origin, records, mark }) => {
    if (location.origin !== origin || localStorage[mark]) return;
    localStorage[mark] = 'done';
    for (const [name, value] of Object.entries(records))
      localStorage[`forecourt:${name}`] = JSON.stringify({ version: 1, value });
  };
  return context.addInitScript(seed, { origin: shop.url, records, mark: `seeded ${Object.keys(records)}` });
}

/** Gives the diner a cart from an earlier visit, with its basics confirmed. */
export async function bringCart(diner, wanted = {}) {
  const order = await fillCart(diner.shop, { token: diner.member?.token, ...wanted });
  const { id, restaurant, items } = order;
  await seedStorage(diner, {
    'recent-orders': [{ id, restaurant, basics: true, items: items.length, timestamp: 1 }],
    [`current-order:${restaurant.id}`]: id,
  });
  return (diner.order = order);
}

export async function bringLogin(diner) {
  diner.member = await joinMember(diner.shop);
  await seedStorage(diner, { auth: toAuthRecord(diner.member, Date.now() + diner.shop.clockShift) });
}

export async function inAnotherTab({ context }, task) {
  const tab = await context.newPage();
  await task(tab);
  await tab.close();
}
