import { assertFitsContract } from './contract.ts';

/**
 * Calls a running server, and checks each reply against the contract. A path that names no API is the order API's.
 * Options: `headers`, `token` (a bearer token) and `key` (an Idempotency-Key).
 */
export function httpClient(origin: () => string) {
  async function call(method, path, body?, { headers = {}, token, key }: any = {}) {
    const isOrderApi = /^\/(orders|restaurants|menuitems|account)\b/.test(path);
    const isCampaignApi = /^\/(loyalty|locations|autocomplete|towns)\b/.test(path);
    const url = new URL((isOrderApi ? '/api/v1' : isCampaignApi ? '/wp-json/forecourt/v1' : '') + path, origin());
    const response = await fetch(url, {
      method,
      body: body === undefined ? undefined : JSON.stringify(body),
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
    });
    const text = await response.text();
    const answer: any = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
    assertFitsContract(method, url.pathname, response.status, answer);
    return { status: response.status, body: answer, headers: response.headers };
  }

  return {
    call,
    get: (path, options?) => call('GET', path, undefined, options),
    post: (path, body?, options?) => call('POST', path, body, options),
    delete: (path, options?) => call('DELETE', path, undefined, options),
  };
}
