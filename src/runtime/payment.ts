import { fromPromise } from 'xstate';
import { paymentMachine } from '../../machines/payment.ts';
import { findRecentOrder } from '../platform/order-records.ts';
import { randomKey } from '../platform/random-key.ts';
import { withTabLock } from '../platform/tab-lock.ts';
import { tokenizeCard } from '../platform/tokenizer.ts';
import { provideChallenge } from './challenge.ts';
import { awaitLogin, requestGrant } from './grant.ts';
import { finishOrder, refreshOrder } from './order.ts';
import { askAttempt, storedAttempt } from './payment-attempt.ts';
import { readPlacedOrder, submitOrder } from './placed-order.ts';
import { provideAll } from './provide-all.ts';
import { confirmRefusal } from './refused-submit.ts';
import type { Runtime } from './runtime.ts';

async function storeAttempt(orderId: string): Promise<string> {
  const record = storedAttempt(orderId);
  const key = record.read() ?? randomKey();
  record.write(key);
  return key;
}

export function providePayment(runtime: Runtime) {
  const { links } = runtime;
  return provideAll(paymentMachine, {
    actors: {
      challenge: provideChallenge(runtime),
      recallAttempt: fromPromise(async ({ input }) => storedAttempt(input).read()),
      obtainGrant: fromPromise(() => requestGrant(runtime)),
      awaitLogin: fromPromise(() => awaitLogin(runtime)),
      tokenizeCard: fromPromise(({ input: card }) => {
        if (!card) throw new Error('There is no card to tokenize.');
        return tokenizeCard(card);
      }),
      storeAttempt: fromPromise(({ input }) => withTabLock(`payment:${input}`, () => storeAttempt(input))),
      submitOrder: fromPromise(({ input: { orderId: id, key, body } }) => {
        if (!body) throw new Error('There is nothing to submit.');
        const askAboutKey = () => askAttempt(runtime, id, key);
        return submitOrder(runtime, id, key, body).catch((error: unknown) => confirmRefusal(error, askAboutKey));
      }),
      askAttempt: fromPromise(({ input, signal }) => askAttempt(runtime, input.orderId, input.key, signal)),
      recallOrderToken: fromPromise(async ({ input: id }) => {
        const token = findRecentOrder(id)?.token;
        if (!token) throw new Error('The order was not placed from this browser.');
        return { id, token };
      }),
      clearCurrentOrder: fromPromise(async ({ input: { id, token } }) => finishOrder(runtime, { orderId: id, token })),
      pollOrder: fromPromise(({ input }) => readPlacedOrder(runtime, input)),
    },
    actions: {
      forgetAttempt(_, { orderId, key }) {
        // Another tab may have begun the next attempt already.
        if (storedAttempt(orderId).read() === key) storedAttempt(orderId).remove();
      },
      refreshOrder: (_, { orderId }) => void refreshOrder(runtime, orderId),
      reportPlaced: (_, fact) => runtime.report(fact),
      showStatusPage: (_, { id, token }) => runtime.navigate(links.confirmation(id, token), { replace: true }),
    },
  });
}
