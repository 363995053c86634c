import { randomUUID, sign } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Gateway, GatewayTransaction, Outcome } from '../../modules/payments/gateway.ts';
import { checkAccount } from './check-account.ts';
import { listTransactions } from './list-transactions.ts';
import {
  errorsReply,
  historyReply,
  kindOf,
  PAGE_SIZE,
  readTransaction,
  reasonsIn,
  transactionReply,
  type Reply,
} from './replies.ts';
import type { SpreedlySettings } from './settings.ts';

const TEST_CARD = '4111111111111111';
const MAX_PAGES = 50;
const READ_TIMEOUT_MS = 10_000;
/** Failures that come before a connection exists, and so before the request could be sent. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

const segment = encodeURIComponent;

export function spreedlyGateway(settings: SpreedlySettings, log: Pick<Logger, 'warn' | 'error'>): Gateway {
  const authorization = `Basic ${Buffer.from(`${settings.environmentKey}:${settings.accessSecret}`).toString('base64')}`;
  const readTimeoutMs = Math.min(READ_TIMEOUT_MS, settings.timeoutMs);
  let quietUntil = 0;

  async function call(
    method: 'GET' | 'POST' | 'PATCH',
    path: string,
    timeoutMs: number,
    body?: object,
  ): Promise<Reply> {
    if (performance.now() < quietUntil) return { status: 429 };
    try {
      const response = await fetch(`${settings.url}/v1${path}`, {
        method,
        headers: { authorization, ...(body && { 'content-type': 'application/json' }) },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs),
      });
      const { status } = response;
      if (status === 429)
        quietUntil = performance.now() + Math.min(60, Number(response.headers.get('retry-after')) || 0) * 1000;
      if (status === 401 || status === 402) log.error({ status }, 'Spreedly refused the credentials or the account');
      return { status, body: await response.json().catch(() => undefined) };
    } catch (error) {
      const { name, cause } = error as Error & { cause?: { code?: string } };
      log.warn({ reason: cause?.code ?? name }, 'Spreedly did not answer');
      return { status: 0, error, neverSent: NEVER_CONNECTED.includes(cause?.code ?? '') };
    }
  }

  async function transact(kind: GatewayTransaction['kind'], path: string, transaction?: object): Promise<Outcome> {
    const { status, body, neverSent } = await call('POST', path, settings.timeoutMs, transaction && { transaction });
    if (neverSent) return { state: 'turnedAway' };
    if (status === 0 || status === 408 || status >= 500) return { state: 'unknown' };
    if (v.is(transactionReply, body)) return readTransaction(body.transaction, kind);
    // A 422 with `errors` created nothing. An unreadable one may be the other shape, cut short.
    const createdNothing = status === 422 ? v.is(errorsReply, body) : status >= 400;
    if (!createdNothing) return { state: 'unknown' };
    log.warn({ status, kind }, 'Spreedly refused the request');
    return { state: status === 422 ? 'failed' : 'turnedAway' };
  }

  async function read(method: 'GET' | 'PATCH', token: string): Promise<GatewayTransaction | undefined> {
    const { body } = await call(method, `/transactions/${segment(token)}.json`, readTimeoutMs);
    if (!v.is(transactionReply, body)) return undefined;
    const kind = kindOf(body.transaction);
    return kind && readTransaction(body.transaction, kind);
  }

  /** Spreedly can ask only some processors. For the others, its own record may still have changed. */
  async function sync(token: string): Promise<GatewayTransaction | undefined> {
    return (await read('PATCH', token)) ?? read('GET', token);
  }

  /** Everything done with a card token. */
  async function history(cardToken: string): Promise<GatewayTransaction[] | undefined> {
    const found: GatewayTransaction[] = [];
    let since = '';
    for (let page = 0; page < MAX_PAGES; page++) {
      const path = `/payment_methods/${segment(cardToken)}/transactions.json?order=desc${since}`;
      const { status, body } = await call('GET', path, readTimeoutMs);
      // A 404 proves nothing: a token that was charged may have been purged since.
      if (status !== 200 || !v.is(historyReply, body)) return undefined;
      for (const transaction of body.transactions) {
        const kind = kindOf(transaction);
        if (kind) found.push(readTransaction(transaction, kind));
        since = `&since_token=${segment(transaction.token)}`;
      }
      if (body.transactions.length < PAGE_SIZE) return found;
    }
    return undefined;
  }

  return {
    name: 'spreedly',
    check: () => checkAccount((path) => call('GET', path, readTimeoutMs), settings),

    openSession() {
      const nonce = randomUUID();
      const timestamp = String(unixSeconds(Date.now()));
      const signed = Buffer.from(nonce + timestamp + settings.certificateToken);
      return {
        gateway: 'spreedly',
        script_url: `${settings.url}/iframe/iframe-v1.min.js`,
        environment_key: settings.environmentKey,
        nonce,
        timestamp,
        certificate_token: settings.certificateToken,
        signature: sign('sha256', signed, settings.privateKey).toString('base64'),
        test_mode: settings.testMode,
      };
    },

    async tokenizeWallet(payment_data, { address: address1, city, state, zip, country } = {}) {
      // Google's test environment seals no card that can be charged.
      const test_card_number = settings.testMode ? TEST_CARD : undefined;
      const google_pay = { payment_data, test_card_number, address1, city, state, zip, country };
      const { status, body } = await call('POST', '/payment_methods.json', readTimeoutMs, {
        payment_method: { google_pay },
      });
      const token = status < 300 && v.is(transactionReply, body) && body.transaction.payment_method?.token;
      if (!token) log.warn({ status, reasons: reasonsIn(body) }, 'Spreedly refused a Google Pay token');
      return token || undefined;
    },

    purchase: ({ cardToken, cents, reference, description, email, ip }) =>
      transact('purchase', `/gateways/${segment(settings.gatewayToken)}/purchase.json`, {
        payment_method_token: cardToken,
        amount: cents,
        currency_code: 'USD',
        order_id: reference,
        description,
        email,
        ip,
      }),

    void: (purchaseId) => transact('void', `/transactions/${segment(purchaseId)}/void.json`),

    credit: (purchaseId, cents) =>
      transact('credit', `/transactions/${segment(purchaseId)}/credit.json`, { amount: cents, currency_code: 'USD' }),

    async findPurchase({ reference, cardToken, purchaseId }) {
      if (purchaseId) return (await sync(purchaseId)) ?? { state: 'unreachable' };
      const all = await history(cardToken);
      const found = all?.find((each) => each.kind === 'purchase' && each.reference === reference);
      const synced = found?.state === 'unknown' ? await sync(found.id) : undefined;
      return synced ?? found ?? { state: all ? 'missing' : 'unreachable' };
    },

    listRefunds: async ({ cardToken }) => (await history(cardToken))?.filter(({ kind }) => kind !== 'purchase'),

    syncRefund: sync,

    listTransactions: (span) => listTransactions((path) => call('GET', path, readTimeoutMs), span, settings.testMode),
  };
}
