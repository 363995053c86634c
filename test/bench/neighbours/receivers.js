// Neighbours who take the shop's messages badly.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { figure, percentile } from '../server/load.js';
import { waitUntil } from './shop.js';
import { startMailServer, startWebhookReceiver } from './stand-ins.js';

const DELIVERY_PATIENCE_MS = 20_000;

async function openWith({ workspace, open }, ...receivers) {
  const env = Object.assign({}, ...receivers.map((receiver) => receiver.env));
  // They close before the shop does, which would wait for its unanswered messages.
  return open({ env }).finally(() => receivers.forEach(({ close }) => workspace.onEnd(close)));
}

/** How long after its order each message came, for the orders placed since then. Those that hung are left out. */
async function deliveryTimes({ placedAt }, { takenAt, hung }, since) {
  const orders = [...placedAt].filter(([, at]) => at >= since);
  await waitUntil(() => orders.every(([email]) => takenAt.has(email) || hung.has(email)), DELIVERY_PATIENCE_MS);
  return orders
    .filter(([email]) => !hung.has(email))
    .map(([email, at]) => Math.max(0, (takenAt.get(email) ?? Infinity) - at));
}

export async function hungReceivers(scene) {
  const receivers = [await startWebhookReceiver(), await startMailServer()];
  const shop = await openWith(scene, ...receivers);

  async function disturb(seconds) {
    const since = performance.now();
    for (const { inbox } of receivers) inbox.hangsEvery = 40;
    assert.ok(await waitUntil(() => receivers.every(({ inbox }) => inbox.hung.size > 0)), 'No message hung.');
    await pause(seconds * 1000);
    const delays = await Promise.all(receivers.map(({ inbox }) => deliveryTimes(shop, inbox, since)));
    const [webhooks, mail] = delays.map((each) => percentile(each, 0.95));
    const hung = receivers.reduce((sum, { inbox }) => sum + inbox.hung.size, 0);
    return {
      result: `${hung} hung; p95 of other webhooks ${figure(webhooks)} ms, of mail ${figure(mail)} ms`,
      target: '2 s',
      met: Math.max(webhooks, mail) <= 2000,
    };
  }
  return { shop, disturb };
}

export async function refusedMail(scene) {
  const mail = await startMailServer();
  const shop = await openWith(scene, mail);

  async function disturb() {
    const since = performance.now();
    mail.login.isRefused = true;
    await pause(3000);
    mail.login.isRefused = false;
    assert.ok(mail.login.refusals > 0, 'No login was refused.');
    const delays = await deliveryTimes(shop, mail.inbox, since);
    const arrived = delays.filter(Number.isFinite).length;
    return {
      result: `${mail.login.refusals} logins refused; ${arrived} of ${delays.length} receipts arrived`,
      target: 'all arrive',
      met: arrived === delays.length,
    };
  }
  return { shop, disturb };
}
