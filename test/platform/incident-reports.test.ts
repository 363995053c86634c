// A page's observers, with the real charts, and a network and a clock that the test works.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assign, createActor, createMachine, fromPromise } from 'xstate';
import { appMachine } from '../../machines/app.ts';
import { checkoutMachine } from '../../machines/checkout.ts';
import { paymentMachine } from '../../machines/payment.ts';
import { restaurantMachine } from '../../machines/restaurant.ts';
import { createApi } from '../../src/api/clients.ts';
import { unwrap } from '../../src/api/unwrap.ts';
import { stepLine } from '../../src/domain/telemetry/incidents.ts';
import { storedAnswer } from '../../src/platform/tag-manager.ts';
import { unsentReports } from '../../src/platform/unsent-reports.ts';
import { createObservers } from '../../src/runtime/observers.ts';
import { BUSY_PATIENCE_MS } from '../../src/runtime/step-recorder.ts';

const ID = '0123abcd-1111-4222-8333-444455556666';
let page, received, serverStatus;

beforeEach(() => {
  vi.useFakeTimers();
  [page, received, serverStatus] = [new EventTarget(), [], 200];
  vi.stubGlobal('window', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('fetch', async (_url, { body }) => {
    if (serverStatus === 0) throw new TypeError('Failed to fetch');
    if (serverStatus === 200) received.push(JSON.parse(body));
    return new Response('{}', { status: serverStatus });
  });
  unsentReports.remove();
  storedAnswer.remove();
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function openPage({ needsConsent = false, chain = {} } = {}) {
  const config: any = {
    origin: '',
    chain,
    orderApiUrl: '/api/v1',
    campaignApiUrl: '/c',
    telemetry: { release: 'r', needsConsent },
  };
  const notices: string[] = [];
  const observers = createObservers(config, ({ text }) => notices.push(text));
  const run = (chart, input?) => createActor(chart, { input, inspect: observers.inspect }).start();
  return { config, observers, notices, run };
}

async function pass(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
}

const looping = createMachine({
  id: 'looping',
  initial: 'trying',
  on: { end: '.idle' },
  states: {
    trying: { tags: 'busy', after: { 1000: 'pausing' } },
    pausing: { tags: 'busy', after: { 1000: 'trying' } },
    idle: {},
  },
});
const tagged = (...tags) => createMachine({ initial: 'in', states: { in: { tags, on: { end: 'out' } }, out: {} } });

test('a hung payment reports its folded steps and request ids, and nothing personal', async () => {
  const { config, observers, notices, run } = openPage();
  let requests = 0;
  const badGateway = async () =>
    Response.json(
      { error: 'Sorry Quillon, no' },
      { status: 502, headers: { 'x-request-id': `request-${++requests}` } },
    );
  const api = createApi(config, { origin: 'http://127.0.0.1', fetch: badGateway }, observers.calls);
  const path = { id: ID, key: 'secret-key' };
  const answers = (value?) => fromPromise(async () => value);
  const actors: any = {
    recallAttempt: answers(),
    obtainGrant: answers('secret-grant'),
    tokenizeCard: answers('secret-card-token'),
    storeAttempt: answers(path.key),
    submitOrder: fromPromise(({ input }: any) =>
      unwrap(api.order.POST('/orders/{id}/submit', { params: { path } as any, body: input.body })),
    ),
    askAttempt: fromPromise(() => unwrap(api.order.GET('/orders/{id}/attempts/{key}', { params: { path } }))),
  };
  await api.campaign.GET('/locations', { params: { query: { address: '77 Beacon Street' } } });
  await api.order.DELETE('/orders/{id}/coupons/{code}', { params: { path: { id: ID, code: 'QUILLON10' } } });
  const payment = run(paymentMachine.provide({ actors }), { orderId: ID });
  await pass();
  const contact = { fullName: 'Quillon Varnhagen', email: 'quillon@example.com', phone: '6175550123' };
  payment.send({ type: 'card.changed', card: { name: 'Quillon', billing: { address: '77 Beacon Street' } } });
  payment.send({
    type: 'payment.requested',
    details: { paymentType: 'cc', order: { total_amount: 5, tip: 0 }, contact },
  });
  await pass(BUSY_PATIENCE_MS - 1000);
  expect(received).toEqual([]);
  await pass(120_000);

  expect(received).toEqual([expect.objectContaining({ kind: 'stuck', reference: '0123ABCD', busy: ['payment'] })]);
  const { steps } = received[0];
  expect(steps.map(stepLine)).toEqual(
    expect.arrayContaining([
      'POST /orders/{id}/submit → 502',
      'payment: xstate.error.actor.0.payment.submitting (502) → reconciling.asking',
      expect.stringMatching(/^GET \/orders\/{id}\/attempts\/{key} → 502 ×\d$/),
    ]),
  );
  expect(steps.find(({ event }) => event.endsWith('/submit')).request).toBe('request-3');
  expect(JSON.stringify(received)).not.toMatch(/quillon|varnhagen|beacon|example|555-?0123|secret|-1111-/i);
  expect(notices).toEqual([]);
});

test('a loop among busy states is reported once, under the reference that the diner is shown', async () => {
  const { notices, run } = openPage();
  run(looping);
  await pass(10 * BUSY_PATIENCE_MS);
  expect(received).toEqual([
    expect.objectContaining({ busy: ['looping'], reference: expect.stringMatching(/^[\dA-F]{8}$/) }),
  ]);
  expect(received[0].steps.length).toBeLessThan(5);
  expect(notices).toEqual([expect.stringContaining(received[0].reference)]);
});

test('a wait that ends in time, a chart that is stopped and a patient state are not reported', async () => {
  const { run } = openPage();
  const [ending, stopped] = [run(looping), run(looping), run(tagged('busy', 'patient'))];
  await pass(BUSY_PATIENCE_MS - 1);
  ending.send({ type: 'end' });
  stopped.stop();
  await pass(10 * BUSY_PATIENCE_MS);
  expect(received).toEqual([]);
});

test.each([{ payment: 'paying' }, { cart: 'waiting' }])(
  'a checkout in %j, whose order is paid on another device, is not reported',
  async (value) => {
    const { observers } = openPage();
    const context: any = { payable: false, cart: { order: { payment_pending: true } } };
    const snapshot = checkoutMachine.resolveState({ value, context });
    createActor(checkoutMachine, { snapshot, inspect: observers.inspect } as any).start();
    await pass(10 * BUSY_PATIENCE_MS);
    expect([snapshot.matches(value as any), received]).toEqual([true, []]);
  },
);

test('a hidden tab that waits for its position is not reported', async () => {
  const actors: any = {
    recall: fromPromise(async () => ({})),
    readGrantedPosition: fromPromise(() => new Promise(() => {})),
  };
  const restaurant = openPage().run(restaurantMachine.provide({ actors }));
  await pass(10 * BUSY_PATIENCE_MS);
  expect([restaurant.getSnapshot().value, received]).toEqual([{ searching: 'locating' }, []]);
});

test('a chart that throws while it is busy is not also reported as stuck', async () => {
  const throwing = createMachine({ tags: 'busy', after: { 1000: { actions: assign(() => JSON.parse('')) } } });
  const parent = openPage().run(
    createMachine({ initial: 'in', states: { in: { invoke: { src: throwing, onError: 'out' } }, out: {} } }),
  );
  await pass(10 * BUSY_PATIENCE_MS);
  expect([parent.getSnapshot().value, received]).toEqual(['out', []]);
});

test('no chart is timed while another waits for the diner', async () => {
  const { run } = openPage();
  const [, dialog] = [run(looping), run(tagged('waitingForDiner'))];
  await pass(10 * BUSY_PATIENCE_MS);
  expect(received).toEqual([]);
  dialog.send({ type: 'end' });
  await pass(BUSY_PATIENCE_MS);
  expect(received).toHaveLength(1);
});

test("a shared flow's crash is reported without its message, and a page sends three crashes at most", async () => {
  const { observers, run } = openPage();
  const error = Object.assign(new TypeError('Quillon'), {
    stack: 'TypeError: Quillon\n at http://a/assets/boot-x1.js:2:34',
  });
  const idle = createMachine({});
  run(
    appMachine.provide({
      actors: { session: idle, restaurant: idle, order: fromPromise(() => Promise.reject(error)) } as any,
    }),
  );
  await pass();
  const crash = { kind: 'crash', error: 'TypeError', frames: ['boot-x1.js:2:34'], reference: observers.reference!() };
  expect(received).toEqual([expect.objectContaining(crash)]);
  expect(received[0].steps.at(-1)).toMatchObject({ chart: 'app', states: ['crashed'] });
  expect(JSON.stringify(received)).not.toContain('Quillon');

  for (let count = 0; count < 10; count++) observers.reportError!(undefined);
  await pass();
  expect(received).toHaveLength(3);
});

test.each([0, 502, 429])('a report that meets %i is sent again when the server is back', async (status) => {
  serverStatus = status;
  openPage().run(tagged('busy'));
  await pass(BUSY_PATIENCE_MS);
  await pass(600_000);
  serverStatus = 200;
  await pass(60_000);
  expect([received.length, unsentReports.read()]).toEqual([1, undefined]);
});

test('a report that the server refuses for good is dropped', async () => {
  serverStatus = 400;
  openPage().run(tagged('busy'));
  await pass(BUSY_PATIENCE_MS);
  expect(unsentReports.read()).toBeUndefined();
});

test('the next page sends what this one could not', async () => {
  serverStatus = 0;
  openPage().run(tagged('busy'));
  await pass(BUSY_PATIENCE_MS);
  vi.clearAllTimers();
  serverStatus = 200;
  openPage();
  await pass();
  expect(received).toHaveLength(1);
});

test.each([true, false])('nothing is stored or sent before the answer about consent, which is %s', async (answer) => {
  openPage({ needsConsent: true }).run(tagged('busy'));
  await pass(BUSY_PATIENCE_MS);
  expect([received, unsentReports.read()]).toEqual([[], undefined]);
  page.forecourtConsent = answer;
  page.dispatchEvent(new Event('forecourt:consent'));
  await pass();
  expect([received.length, unsentReports.read()]).toEqual([Number(answer), undefined]);
});

test.each([
  ['an earlier no', () => storedAnswer.write(false)],
  ['Global Privacy Control', () => vi.stubGlobal('navigator', { globalPrivacyControl: true })],
])("%s holds before the banner's code has arrived", async (_name, refuse) => {
  refuse();
  openPage({ chain: { tagManagerId: 'GTM-TEST' } }).observers.reportError!(new Error());
  await pass();
  expect([received, unsentReports.read()]).toEqual([[], undefined]);
});
