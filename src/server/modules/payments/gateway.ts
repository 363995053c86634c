import type { IncomingHttpHeaders } from 'node:http';
import type { BillingInfo, Challenge, PaymentSession } from '../../../domain/generated/order-api.ts';
import { formatCents } from '../../../domain/pricing/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { CheckResult } from '../../infra/checks.ts';
import type { Services } from '../../infra/services.ts';
import type { Settings } from '../../infra/settings/settings.ts';
import type { GatewayName } from './settings.ts';
import type { AttemptRow } from './tables.ts';

export interface GatewayTransaction {
  id: string;
  kind: 'purchase' | 'void' | 'credit';
  /** `unknown` may have moved money; `declined` and `failed` have not. */
  state: 'approved' | 'declined' | 'failed' | 'unknown';
  cents: number;
  /** The purchase's `reference`. */
  reference?: string;
  /** A credit's `key`, where the gateway keeps it. */
  key?: string;
  brand?: string;
  lastFour?: string;
  onTestGateway: boolean;
  /** Of a declined credit: the reason may be only that its purchase has not settled, so it is sent again later. */
  mayBeEarly?: boolean;
  /** Of an `unknown` purchase: it waits for the diner. It is a secret, and is never stored. */
  challenge?: Challenge;
}

export interface ListedTransaction extends GatewayTransaction {
  /** When it was begun. */
  at: number;
  /** Of a void or a credit: what it gives back. */
  purchaseId?: string;
}

export interface ListedSpan {
  from: number;
  until: number;
  /** A transaction from soon after, for a gateway that can only list backwards. */
  laterId?: string;
}

/**
 * A transaction, or what is known where the gateway named none. `failed` refuses this very request. `turnedAway` says
 * nothing about it: it never left, or met a rate limit or wrong credentials, and the same one may work later.
 */
export type Outcome = GatewayTransaction | { id?: undefined; state: 'failed' | 'turnedAway' | 'unknown' };

export type Finding = GatewayTransaction | { state: 'missing' | 'unreachable' };

/** All that a gateway may know an attempt by. */
export interface ChargeKeys {
  /** Unique to the attempt. */
  reference: string;
  cardToken: string;
  intentId?: string;
  purchaseId?: string;
}

export interface Purchase extends ChargeKeys {
  cents: number;
  description: string;
  email: string;
  ip: string;
  /** Where a bank's own page leads back to. */
  returnUrl: string;
}

/** A webhook's word that something has happened to an attempt's purchase, or to a refund of it. */
export interface GatewayNews {
  reference: string;
  refundId?: string;
}

/** All that Forecourt needs of a payment provider. Calls that move money never throw, and never move it twice. */
export interface Gateway {
  name: GatewayName;
  /** Tries the settings with calls that only read. */
  check(shop: Settings): Promise<CheckResult[]>;
  /** What the browser needs to open the card form once. */
  openSession(): PaymentSession;
  /** Where a wallet's token is not one to charge: a card token for it, or nothing if it is not taken. */
  tokenizeWallet?(paymentData: object, billing?: BillingInfo): Promise<string | undefined>;
  /** Where a purchase can be given its id before it moves money, and be called off until it has. */
  intents?: {
    open(purchase: Purchase): Promise<string | undefined>;
    /** Says whether it is now sure never to charge. */
    cancel(intentId: string): Promise<boolean>;
  };
  purchase(purchase: Purchase): Promise<Outcome>;
  /** The purchase as it stands now, after asking the processor where that can be done. */
  findPurchase(keys: ChargeKeys): Promise<Finding>;
  /** Undoes a whole purchase that has not settled yet. A gateway with `intents` has no such thing. */
  void?(purchaseId: string): Promise<Outcome>;
  /** `key` is unique to this send. */
  credit(purchaseId: string, cents: number, label: { reference: string; key: string }): Promise<Outcome>;
  /** Whether `listRefunds` tells each credit's `key`. */
  keepsCreditKeys?: boolean;
  /** A purchase's voids and credits, or nothing if the provider cannot be asked or cannot tell. */
  listRefunds(keys: ChargeKeys): Promise<GatewayTransaction[] | undefined>;
  /** One of them as it stands now. */
  syncRefund(transactionId: string): Promise<GatewayTransaction | undefined>;
  /** All that was begun in a span of time, by anybody. Nothing, unless the whole of it could be read. */
  listTransactions(span: ListedSpan): Promise<ListedTransaction[] | undefined>;
  /** Throws a refusal where the signature is wrong. Nothing, where the event is of no interest. */
  readWebhook?: (body: Buffer, headers: IncomingHttpHeaders) => GatewayNews | undefined;
}

export const webhookPath = (name: GatewayName): string => `/webhooks/${name}`;

/** The one that charges. */
export function requireGateway({ gateway }: Services): Gateway {
  if (!gateway) throw new Refusal(422, 'payment_type_not_allowed', 'This store does not take cards online.');
  return gateway;
}

/** A total below the smallest charge is left only where it may not be waived. */
export function requireChargeable({ settings }: Services, cents: number): void {
  const smallest = settings.payments.gateway?.smallestChargeCents ?? 0;
  if (cents >= smallest) return;
  const message = `A card can't be charged less than ${formatCents(smallest)}. Please add to your order.`;
  throw new Refusal(422, 'total_too_small', message);
}

export function gatewaysOf({ gateway, formerGateway }: Services): Gateway[] {
  return [gateway, formerGateway].filter((each) => each !== undefined);
}

/** The one that an attempt went to, if it is still set up. */
export function gatewayOf(services: Services, attempt: AttemptRow): Gateway | undefined {
  // A process of an earlier release, still running during an upgrade, names none.
  return gatewaysOf(services).find(({ name }) => name === (attempt.gateway ?? 'spreedly'));
}

export function keysOf({ id, card_token, intent_id, purchase_id }: AttemptRow): ChargeKeys {
  return {
    reference: id,
    cardToken: card_token ?? '',
    intentId: intent_id ?? undefined,
    purchaseId: purchase_id ?? undefined,
  };
}
