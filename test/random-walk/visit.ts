import { createBrowser } from './browser.ts';

/** Longer than any pause between retries, and shorter than any time-out. */
const QUIET_MS = 10_000;
const PATIENCE_MS = 120_000;

const isAskingToSignIn = ({ page }) => page?.state('session').matches({ expired: 'asking' });

/** The provider's script, without its frames: it makes a token for the card that the diner holds. */
function standInTokenizer(tokenize) {
  const handlers: any = {};
  return {
    on: (event, handler) => (handlers[event] = handler),
    init: () => undefined,
    validate: () => handlers.validation({ validCvv: true }),
    tokenizeCreditCard: () => handlers.paymentMethod(tokenize()),
  };
}

/** One diner with a fresh browser, and a record of what they have asked for and been told. */
export function beginVisit({ shop, member, runPage }) {
  const browser = createBrowser(shop.url);
  const log: string[] = [];
  const nextFates: string[] = [];
  const tabs = ['A', 'B'].map((name) => ({ name, session: {}, page: undefined as any }));
  const record = {
    /** By id: the totals that the diner agreed to, their card tokens, and the name that they typed last. */
    carts: new Map<string, { agreed: number[]; cardTokens: string[]; typedName?: string; isGivenUp?: boolean }>(),
    /** By the note that marks each added line. One is written off once the diner removes it or hears of a refusal. */
    additions: new Map<string, { cartId: string; isWrittenOff?: boolean; isLeftUnanswered?: boolean }>(),
    isSignedIn: false,
    hasLeftNothing: false,
    hasRepriced: false,
  };
  const cartRecord = (id) => record.carts.get(id) ?? record.carts.set(id, { agreed: [], cardTokens: [] }).get(id)!;
  const amend = (line, changes) => Object.assign(record.additions.get(line?.notes) ?? {}, changes);

  function close(tab) {
    for (const { item } of tab.page?.state('order').context.queue ?? []) amend(item, { isLeftUnanswered: true });
    tab.page?.window.close();
    tab.page = undefined;
  }

  function open(tab, address) {
    close(tab);
    log.push(`    ${tab.name} loads ${address.replace(shop.url, '')}`);
    const window = browser.openWindow(address, tab.session, (next) => open(tab, next));
    window.name = tab.name;
    window.Spreedly = standInTokenizer(() => {
      const { token } = shop.sandbox.ledger.addCard(page.cardNumber);
      cartRecord(page.state('payment').context.orderId).cardTokens.push(token);
      return token;
    });
    const page = (tab.page = {
      ...runPage(window).boot(shop.services.settings.site),
      window,
      state: (flow) => page.flows[flow]?.getSnapshot(),
      send: (flow, type, more?) => page.flows[flow].send({ type, ...more }),
    });
    page.flows.order.on('cart.updated', ({ order }) => cartRecord(order.id));
    // Each refusal is shown, as a toast or beside its button.
    page.flows.order.on('edit.refused', ({ edit }) => amend(edit.item, { isWrittenOff: true }));
    page.start();
  }

  /** Lets requests move and time pass until the condition holds or nothing more happens. */
  async function runUntil(isOver = () => false, fate?) {
    const deadline = Date.now() + PATIENCE_MS;
    let lastRequestAt = Date.now();
    await browser.catchUp();
    for (let turns = 0; !isOver() && (browser.isWaiting() || browser.idleTime() <= QUIET_MS); turns++) {
      // A failed read's retry timer ticks on, and sends nothing, while the read waits for the diner to sign in.
      if (browser.isWaiting()) lastRequestAt = Date.now();
      else if (Date.now() - lastRequestAt > PATIENCE_MS / 2 && tabs.some(isAskingToSignIn)) return;
      if (turns > 1000 || Date.now() > deadline) throw new Error('The pages never come to rest.');
      if (browser.isWaiting()) log.push(`    ${await browser.exchange(fate ?? nextFates.shift())}`);
      else {
        if (browser.idleTime() >= 1000) await shop.runJobs('settle-payments');
        await browser.wait(browser.idleTime());
      }
    }
  }

  const pages = () => tabs.flatMap(({ page }) => page ?? []);
  return { shop, member, browser, log, nextFates, tabs, pages, record, cartRecord, amend, open, close, runUntil };
}
