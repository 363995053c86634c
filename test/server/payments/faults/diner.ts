import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { createActor, fromPromise, waitFor } from 'xstate';
import { paymentMachine } from '../../../../machines/payment.ts';
import { noReply, Refusal } from '../../../../src/domain/refusal.ts';
import { confirmRefusal } from '../../../../src/runtime/refused-submit.ts';
import { attemptIdOf } from '../../../../src/server/modules/payments/attempts.ts';
import { TEST_DINER } from '../../../support/carts.ts';
import { challengeFor, resumeChallenges } from './challenge.ts';
import type { Fault, Plan } from './plans.ts';
import { REWARD } from './rewards.ts';
import type { Trial, World } from './world.ts';

const CARD = { fullName: TEST_DINER.fullName, month: 12, year: 2030, billing: {} };
const MAX_TRIES = 40;

/** What one browser keeps in localStorage. */
interface Storage {
  key?: string;
  token?: string;
}

async function unwrap(call) {
  const { status, body } = await call.catch(() => Promise.reject(noReply()));
  if (status !== 200) throw new Refusal(status, body.error, body.display_message, { challenge: body.challenge });
  return body;
}

/**
 * Plays one plan with the real payment chart. Answers with the card tokens that it used, the totals that it agreed to
 * and the order tokens it got.
 */
export async function checkOut(world: World, order, plan: Plan, member?) {
  const login = { token: member?.token };
  const contact = {
    ...TEST_DINER,
    email: `diner-${plan.customer}@example.com`,
    phone: `617-555-${String(plan.customer).padStart(4, '0')}`,
  };
  const agreedCents = new Set<number>();
  const cardTokens: string[] = [];
  const orderTokens = new Set<string>();
  const path = `/orders/${order.id}`;

  async function submit(trial: Trial, key, body, closeTab) {
    agreedCents.add(Math.round(body.expected_total * 100));
    world.trials.set(attemptIdOf(order.id, key), trial);
    const send = (server) => unwrap(server.post(`${path}/submit`, body, { key, ...login }));
    const sendUnheard = (server) => send(server).catch(() => undefined);
    const server = (trial.server = world.anyServer());
    const happening = await world.befall(trial, 'submit');
    if (happening === 'request delayed') void world.track(pause(plan.lagMs * 20).then(() => sendUnheard(server)));
    if (happening?.startsWith('request')) throw noReply();

    if (plan.habit === 'double click') void world.track(sendUnheard(world.anyServer()));
    if (!happening) return send(server);
    if (happening === 'tab closed') void pause(plan.lagMs).then(closeTab);
    await world.track(sendUnheard(server));
    throw noReply();
  }

  function openTab(storage: Storage, trial: Trial, number: string) {
    const askAbout = (key) => unwrap(world.anyServer().get(`${path}/attempts/${key}`));
    const ask = fromPromise(({ input }: any) => askAbout(input.key));
    const abandon = fromPromise(({ input }: any) =>
      unwrap((trial.server = world.anyServer()).post(`${path}/attempts/${input.key}/abandon`)),
    );
    const logic = paymentMachine.provide({
      delays: { askPause: 150 },
      actors: {
        recallAttempt: fromPromise(async () => storage.key),
        obtainGrant: fromPromise(async () => member?.grant as string | undefined),
        tokenizeCard: fromPromise(async () => {
          const { token } = world.ledger.addCard(number);
          cardTokens.push(token);
          world.trials.set(token, trial);
          return token;
        }),
        storeAttempt: fromPromise(async () => (storage.key ??= randomUUID())),
        submitOrder: fromPromise(({ input: { key, body } }) =>
          submit(trial, key, body, () => tab.stop()).catch((error) => confirmRefusal(error, () => askAbout(key))),
        ),
        askAttempt: ask,
        challenge: challengeFor(world, trial, { ask, abandon, tab: () => tab }),
        recallOrderToken: fromPromise(async () =>
          storage.token ? { id: order.id, token: storage.token } : Promise.reject(noReply()),
        ),
        clearCurrentOrder: fromPromise(async ({ input }) => void orderTokens.add((storage.token = input.token))),
        pollOrder: fromPromise(({ input }) => unwrap(world.anyServer().get(`${path}?token=${input.token}`))),
      },
      actions: {
        forgetAttempt(_, { key }) {
          if (storage.key === key) storage.key = undefined;
        },
      },
    });
    const tab = createActor(logic, { input: { orderId: order.id }, inspect: resumeChallenges });
    return tab.start();
  }

  /** Opens the checkout, pays unless told only to look, and says whether the order is known to be placed. */
  async function visit(storage: Storage, trial: Trial, number: string, pays = true): Promise<boolean> {
    const tab = openTab(storage, trial, number);
    const atRest = () => waitFor(tab, (snapshot) => !snapshot.hasTag('busy')).catch(() => undefined);
    let snapshot = await atRest();
    if (pays && snapshot?.hasTag('payable')) {
      tab.send({ type: 'card.changed', card: CARD });
      tab.send({ type: 'payment.requested', details: { order, paymentType: 'cc', contact, fields: {} } });
      snapshot = await atRest();
    }
    tab.stop();
    if (snapshot?.matches({ ready: 'totalChanged' })) world.count('total changed');
    return snapshot ? snapshot.hasTag('settled') : visit(storage, trial, number, false);
  }

  /** Sees what the offers have become, and takes off a code that is used up and a reward that has gone. */
  async function lookAtCart() {
    order = await unwrap(world.anyServer().get(path, login));
    if (order.loyalty.rewards?.some(({ problem }) => problem?.error === 'reward_unaffordable')) {
      order = await unwrap(world.anyServer().delete(`${path}/rewards/${REWARD}`, login));
      world.count('reward gone');
    }
    const spent = order.active_coupons.find(({ problem }) => problem?.error === 'coupon_used_up');
    if (!spent) return;
    order = await unwrap(world.anyServer().delete(`${path}/coupons/${spent.code}`, login));
    world.count('code used up');
  }

  const phone: Storage = {};
  const tabs = { 'two tabs': [phone, phone], 'two devices': [phone, {}] }[plan.habit] ?? [phone];
  const faults: Fault[] = [...plan.faults];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { card = plan.card, steps } = faults[0] ?? { steps: {} };
    const trial = { steps: new Map(Object.entries(steps)), lagMs: plan.lagMs };
    const placed = await Promise.all(tabs.map((storage) => visit(storage, trial, card)));
    // A try that another checkout's crash cut short is made again.
    if (trial.steps.size === 0) faults.shift();
    const walksAway = plan.walksAway && faults.length === 0;
    if (placed.includes(true) || walksAway)
      return { cardTokens, agreedCents, orderTokens: [...orderTokens], toldPlaced: placed.includes(true) };
    // Requests go to the two processes in turn. With one down, a lone diner's submit always meets that one, and the
    // question that closes its key the other, so that one restart could use up every try.
    await world.restarts();
    // If this fails, the next try is refused and the diner looks again.
    await lookAtCart().catch(() => undefined);
  }
  throw new Error(`A diner could not order in ${MAX_TRIES} tries: ${JSON.stringify(plan)}`);
}
