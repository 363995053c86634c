import type { Attempt, BillingInfo, Order, PaymentType, PersonalInfo, SubmitRequest } from '../generated/order-api.ts';
import { amountDue } from '../pricing/order-total.ts';
import { Refusal } from '../refusal.ts';

/** What a wallet's sheet gives in place of a card. */
export interface WalletPayment {
  walletToken?: string;
  walletBilling?: BillingInfo;
  /** The token is the gateway's own, and is charged as a card's is. */
  isGatewayToken?: boolean;
}

/** What the diner agreed to when they pressed the button. */
export interface PaymentDetails extends WalletPayment {
  /** The order as it was on screen: its total is the only one that may be charged. */
  order: Order;
  paymentType: PaymentType;
  contact: PersonalInfo;
  textUpdates?: boolean;
  fields: Record<string, string>;
  specialInstructions?: string;
}

/** The part of a card that our page holds. The number and CVV stay in the tokenizer's frames. */
export interface CardEntry {
  fullName: string;
  /** Missing where the frames hold the expiry too. */
  month?: number;
  year?: number;
  billing: BillingInfo;
}

interface Credentials {
  cardToken?: string;
  billing?: BillingInfo;
  grant?: string;
}

export function needsCard({
  order,
  paymentType,
  walletToken,
}: Pick<PaymentDetails, 'order' | 'paymentType' | 'walletToken'>): boolean {
  return paymentType === 'cc' && !walletToken && amountDue(order) > 0;
}

export function submitRequest(details: PaymentDetails, { cardToken, billing, grant }: Credentials): SubmitRequest {
  const byCard = needsCard(details);
  const wallet = details.isGatewayToken ? { token: details.walletToken } : { wallet_token: details.walletToken };
  return {
    type: 'PaymentInformation',
    paymentType: details.paymentType,
    token: byCard ? cardToken : null,
    ...wallet,
    personalInfo: details.contact,
    textUpdates: details.textUpdates,
    billingInfo: byCard ? billing : details.walletBilling,
    fields: details.fields,
    specialInstructions: details.specialInstructions,
    grant,
    expected_total: amountDue(details.order),
  };
}

/** After such a failure the card may have been charged, so the only safe step is to ask. */
export function leavesOutcomeUnknown({ status, code }: Refusal): boolean {
  return status < 400 || status === 408 || status >= 500 || code === 'payment_pending';
}

/** A submit that stopped before any attempt was stored. The same key can still pay, as when another tab sends it. */
export function leavesKeyOpen(refusal: Refusal): boolean {
  const { status, code, details } = refusal;
  return !leavesOutcomeUnknown(refusal) && !details.challenge && status !== 402 && code !== 'order_placed';
}

export const NOT_CHARGED_MESSAGE = "Your order didn't go through, and you have not been charged. Please try again.";

/** An attempt that placed nothing, as the refusal that its submit would have answered. */
export function refusalOfAttempt({ state, error, display_message }: Attempt): Refusal {
  const reachedGateway = state !== 'not_found' && error !== 'order_placed';
  return new Refusal(reachedGateway ? 402 : 409, error ?? 'attempt_closed', display_message ?? NOT_CHARGED_MESSAGE);
}

/** The card could not be tokenized. The card form shows the reasons beside its fields. */
export function cardRejected(): Refusal {
  return new Refusal(400, 'card_rejected', 'Please check your card details.');
}

/** The tokenizer finds the containers of its frames by id. */
export const FRAME_IDS = { number: 'forecourt-card-number', cvv: 'forecourt-card-cvv' };

/** Stripe has one frame for the whole card, and one for the wallets' buttons. */
export const ELEMENT_IDS = { card: 'forecourt-card', wallets: 'forecourt-wallets' };
