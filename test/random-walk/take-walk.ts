import { saveMenu } from '../../src/server/workflows/save-catalog.ts';
import { seedCatalog, TEST_MENU, testStore } from '../support/catalog.ts';
import { joinMember, logIn } from '../support/members.ts';
import { openShop } from '../support/shop.ts';
import { ACTIONS } from './actions.ts';
import { ALWAYS, AT_REST, readCarts } from './invariants.ts';
import { loadRuntime } from './load-runtime.ts';
import { beginVisit } from './visit.ts';

export interface Step {
  action: string;
  tab?: 'A' | 'B';
  /** What becomes of the requests made on the way to where the action is done. Any others arrive. */
  onTheWay?: string[];
  /** What becomes of the next requests. Any others are still on their way when the next step begins. */
  requests?: string[];
  /** Afterwards the network works until all is quiet. */
  rests?: boolean;
}

function check(rules, ...given) {
  for (const [name, rule] of Object.entries<any>(rules)) {
    try {
      rule(...given);
    } catch (cause: any) {
      const values = 'actual' in cause ? `\n${JSON.stringify({ actual: cause.actual, expected: cause.expected })}` : '';
      throw new Error(`"${name}" is broken: ${cause.message}${values}`, { cause });
    }
  }
}

async function takeStep(visit, { action, tab = 'A', onTheWay = [], requests = [], rests }: Step) {
  const { browser, log } = visit;
  log.push(`${tab}: the diner ${action}`);
  visit.nextFates.push(...onTheWay);
  await ACTIONS[action][1](
    visit,
    visit.tabs.find(({ name }) => name === tab),
  );
  visit.nextFates.length = 0;
  await browser.catchUp();
  for (const fate of requests) if (browser.isWaiting()) log.push(`    ${await browser.exchange(fate)}`);
  check(ALWAYS, visit);
  if (rests) await rest(visit);
}

async function rest(visit) {
  await visit.runUntil();
  check(ALWAYS, visit);
  check(AT_REST, visit, await readCarts(visit));
}

/** Opens a shop. The function returned takes a new diner through the steps, and throws with a log of what they saw. */
export async function prepareWalks() {
  const [shop, runPage] = await Promise.all([openShop({ sandbox: true, now: '2027-01-13T17:00:00Z' }), loadRuntime()]);
  const stores = [testStore(), testStore({ id: 'second' })];
  await seedCatalog(shop.services, { stores, coupons: [{ code: 'HALF', name: 'Half off', percent: 50 }] as any });
  const member = await joinMember(shop);

  async function readAsMember(path) {
    const reply = await shop.get(path, member);
    if (reply.status === 200) return reply;
    member.token = (await logIn(shop, member.email)).body.access_token;
    return shop.get(path, member);
  }

  return async (steps: Step[]) => {
    const visit = { ...beginVisit({ shop, member, runPage }), readAsMember };
    try {
      for (const step of steps) await takeStep(visit, step);
      await rest(visit);
      return visit;
    } catch (cause: any) {
      throw new Error(`${cause.message}\n${visit.log.slice(-150).join('\n')}`, { cause });
    } finally {
      for (const tab of visit.tabs) visit.close(tab);
      if (visit.record.hasRepriced) await saveMenu(shop.services, TEST_MENU);
    }
  };
}
