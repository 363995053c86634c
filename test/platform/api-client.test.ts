import { afterEach, expect, test, vi } from 'vitest';
import { createCart } from '../../src/api/cart-calls.ts';
import { createApi } from '../../src/api/clients.ts';
import { createQueryClient } from '../../src/api/query-client.ts';
import { unwrap } from '../../src/api/unwrap.ts';
import { noReply, Refusal } from '../../src/domain/refusal.ts';

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

async function createdBy(member, settings = {}) {
  const fetch = vi.fn(async (_url, _init) => Response.json({}));
  const config: any = { orderApiUrl: '/api/v1', campaignApiUrl: '/', providerEnvironment: 'production', ...settings };
  const api = createApi(config, { origin: 'http://shop.test', fetch });
  api.authorizeWith((send) => send(member));
  await createCart(api, 'main');
  const [url, { headers }] = fetch.mock.calls[0]!;
  return [Object.fromEntries(new URL(url).searchParams), headers.get('authorization')];
}

test("an order call names the key, the provider and the merchant, and only a member's their card and token", async () => {
  expect(await createdBy(undefined)).toEqual([{ provider_env: 'production' }, null]);
  expect(
    await createdBy({ access_token: 'token', printedCardNumber: '6000' }, { apiKey: 'k', merchantId: '7' }),
  ).toEqual([
    { key: 'k', provider_env: 'production', guest_id: '6000', merchant_id: '7', provider: 'px' },
    'Bearer token',
  ]);
});

test.each([
  [{ error: 'code_spent', display_message: 'That link is used.' }, 'That link is used.'],
  [{ errorMessage: 'No such code.' }, 'No such code.'],
  [{ error: 'A sentence for a code.' }, 'A sentence for a code.'],
  [{ error: 'boom' }, 'The fallback.'],
  [{ error: 'unexpected', display_message: 'Something went wrong.' }, 'The fallback.'],
  ['Bad Gateway', 'The fallback.'],
])('the failure %j reads "%s"', async (error, message) => {
  const call = Promise.resolve({ error, response: new Response(null, { status: 500 }) });
  await expect(unwrap(call, 'The fallback.')).rejects.toMatchObject({ status: 500, message });
});

test('an answer is reused for 2 s, and a return to the tab refetches it at most every 5 s', async () => {
  vi.useFakeTimers();
  const client = createQueryClient();
  const query = { queryKey: ['menu'], queryFn: vi.fn(async () => 'menu') };
  const refetchesOnFocus: any = client.getDefaultOptions().queries?.refetchOnWindowFocus;

  for (const [pause, calls] of [
    [0, 1],
    [1999, 1],
    [1, 2],
  ]) {
    vi.advanceTimersByTime(pause);
    await client.fetchQuery(query);
    expect(query.queryFn).toHaveBeenCalledTimes(calls);
  }
  for (const [pause, refetches] of [
    [4999, false],
    [1, true],
  ] as const) {
    vi.advanceTimersByTime(pause);
    expect(refetchesOnFocus(client.getQueryCache().find(query))).toBe(refetches);
  }
});

test.each([
  ['no reply', '4g', noReply(), [0, 5000, 10_000]],
  ['no reply', 'slow-2g', noReply(), [0, 10_000, 20_000]],
  ['a 404', '4g', new Refusal(404, 'not_found', 'No.'), [0]],
])('with %s on a %s link, a query is tried at the stated times', async (_, effectiveType, error, times) => {
  vi.useFakeTimers({ now: 0 }).stubGlobal('window', {}).stubGlobal('navigator', { connection: { effectiveType } });
  const tried: number[] = [];
  const queryFn = () => (tried.push(Date.now()), Promise.reject(error));
  const outcome = createQueryClient()
    .fetchQuery({ queryKey: ['menu'], queryFn })
    .catch((thrown) => thrown);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await outcome, tried]).toEqual([error, times]);
});
