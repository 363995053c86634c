// What became of each try at paying, in words that support can read out.
import { datedTime } from '../fulfilment/order-progress.ts';
import type { ChargeSummary, TimelineEvent } from '../generated/office-api.ts';
import type { Attempt, Order } from '../generated/order-api.ts';
import type { AttemptError } from '../paying/attempts.ts';
import { brandName } from '../paying/card.ts';
import { countOf } from '../plural.ts';
import { formatCents, formatDollars } from '../pricing/money.ts';
import { sum } from '../sum.ts';

export interface RefundFacts {
  cents: number;
  method: 'void' | 'credit';
  state: 'pending' | 'in_doubt' | 'succeeded' | 'failed' | 'paid_another_way';
  /** When it last went to the gateway. */
  sentAt?: number;
  reference?: string;
}

/** A card's attempt. Times are Unix seconds. */
export interface AttemptFacts {
  state: Attempt['state'];
  cents: number;
  startedAt: number;
  brand?: string;
  lastFour?: string;
  error?: AttemptError;
  doubt?: 'open' | 'settled_by_hand';
  /** The gateway's, once it has taken money or may have. */
  reference?: string;
  /** The gateway is still being asked about it. */
  isWatched: boolean;
  /** Of a charge that led to no order. */
  reversal?: RefundFacts;
}

export type AttemptFate = 'charged' | 'pending' | 'declined' | 'not_charged' | 'unknown' | 'settled' | ReversalFate;
type ReversalFate = 'voided' | 'refunded' | 'returning' | 'owed';

export function fateOf({ state, doubt, reference, reversal }: AttemptFacts): AttemptFate {
  if (state === 'placed') return 'charged';
  if (state === 'pending') return 'pending';
  if (doubt) return doubt === 'open' ? 'unknown' : 'settled';
  if (!reference) return state === 'declined' ? 'declined' : 'not_charged';
  if (reversal?.state === 'succeeded') return reversal.method === 'void' ? 'voided' : 'refunded';
  if (reversal?.state === 'paid_another_way') return 'settled';
  return reversal?.state === 'failed' || reversal?.state === 'in_doubt' ? 'owed' : 'returning';
}

export const FATES: Record<AttemptFate, Pick<TimelineEvent, 'tone'> & { name: string }> = {
  charged: { name: 'Charged', tone: 'success' },
  pending: { name: 'Paying now', tone: 'info' },
  declined: { name: 'Declined', tone: 'neutral' },
  not_charged: { name: 'Not charged', tone: 'neutral' },
  unknown: { name: 'May be charged', tone: 'error' },
  settled: { name: 'Settled by hand', tone: 'neutral' },
  voided: { name: 'Charge voided', tone: 'warning' },
  refunded: { name: 'Charge refunded', tone: 'warning' },
  returning: { name: 'Being given back', tone: 'warning' },
  owed: { name: 'Still owed', tone: 'error' },
};

const WHY_NO_ORDER: Record<AttemptError, string> = {
  attempt_closed: 'The payment never reached us.',
  card_not_accepted: 'The store does not take this card.',
  card_declined: 'The bank declined the card.',
  challenge_failed: "The diner did not pass the bank's check.",
  challenge_abandoned: "The diner did not finish the bank's check.",
  payment_failed: 'The payment service could not process the card.',
  payment_unconfirmed: 'The bank did not answer in time.',
  payment_too_late: "The bank's approval came too late for the order.",
};

const VOID_ON_STATEMENT = 'A voided charge is never collected. The bank may show it as pending for a few days.';
const REFUND_ON_STATEMENT = 'The statement shows both the charge and the refund, which may take 5 to 10 days.';
const NEEDS_A_PERSON = 'It is on the list of payments that need a person, who has to look it up at the processor.';

export function cardName({ brand, lastFour }: Pick<AttemptFacts, 'brand' | 'lastFour'>): string {
  const name = brand ? brandName(brand) : 'a card';
  return lastFour ? `${name} ending in ${lastFour}` : name;
}

const referenceLine = (reference?: string): string[] => (reference ? [`Gateway reference: ${reference}`] : []);

/** Where a refund stands, once it has been sent. */
export function refundOutcome(refund: RefundFacts, card: string, askedAt: number): TimelineEvent {
  const amount = formatCents(refund.cents);
  const outcomes: Record<RefundFacts['state'], [tone: TimelineEvent['tone'], title: string, detail: string]> = {
    succeeded:
      refund.method === 'void'
        ? ['success', `Voided the charge of ${amount} on ${card}`, VOID_ON_STATEMENT]
        : ['success', `Refunded ${amount} to ${card}`, REFUND_ON_STATEMENT],
    pending: ['info', `${amount} is on its way back to ${card}`, 'The payment service has yet to confirm it.'],
    in_doubt: ['error', `Nobody knows yet whether ${amount} went back to ${card}`, NEEDS_A_PERSON],
    failed: ['error', `${amount} could not be returned to ${card}`, 'The payment service refused the refund.'],
    paid_another_way: ['neutral', `${amount} could not be returned to ${card}`, 'It was settled another way.'],
  };
  const [tone, title, detail] = outcomes[refund.state];
  const timestamp = Math.max(askedAt, refund.sentAt ?? 0);
  return { timestamp, kind: 'refund', tone, title, details: [detail, ...referenceLine(refund.reference)] };
}

function describeAttempt(attempt: AttemptFacts): [title: string, ...details: string[]] {
  const what = `${formatCents(attempt.cents)} on ${cardName(attempt)}`;
  const why = attempt.error ? WHY_NO_ORDER[attempt.error] : '';
  const watch = attempt.isWatched ? ' Should a charge still turn up, it goes back by itself.' : '';
  switch (fateOf(attempt)) {
    case 'charged':
      return [`Charged ${what}`];
    case 'pending':
      return [`Asked for ${what}`, 'The bank has not answered yet. The diner should not pay again.'];
    case 'declined':
      return [`Declined: ${what}`, `${why} Nothing was charged.`];
    case 'not_charged':
      return [`Tried ${what}`, `${why} Nothing was charged.${watch}`];
    case 'unknown':
      return [`May have charged ${what}, with no order`, `${why} ${NEEDS_A_PERSON}`];
    default:
      return attempt.doubt
        ? [`May have charged ${what}, with no order`, `${why} A person has settled it at the processor.`]
        : [`Charged ${what}, with no order`, `${why} Such a charge is given back automatically.`];
  }
}

export function attemptEvents(attempt: AttemptFacts): TimelineEvent[] {
  const { startedAt: timestamp, reference, reversal } = attempt;
  const [title, ...details] = describeAttempt(attempt);
  const { tone } = FATES[fateOf(attempt)];
  return [
    { timestamp, kind: 'payment', tone, title, details: [...details, ...referenceLine(reference)] },
    ...(reversal ? [refundOutcome(reversal, cardName(attempt), timestamp)] : []),
  ];
}

/** Nothing for an attempt that can have left no mark on a statement. */
function explainStray(attempt: AttemptFacts, tz: string): string | undefined {
  const charge = `${formatCents(attempt.cents)} on ${cardName(attempt)} at ${datedTime(tz, attempt.startedAt)}`;
  const backAt = datedTime(tz, attempt.reversal?.sentAt ?? attempt.startedAt);
  const sentences: Partial<Record<AttemptFate, string>> = {
    voided: `A charge of ${charge} placed no order, and was voided at ${backAt}. ${VOID_ON_STATEMENT}`,
    refunded: `A charge of ${charge} placed no order, and was refunded at ${backAt}. ${REFUND_ON_STATEMENT}`,
    returning: `A charge of ${charge} placed no order, and is being given back.`,
    owed: `A charge of ${charge} placed no order, and is not known to have gone back. ${NEEDS_A_PERSON}`,
    unknown: `A payment of ${charge} placed no order, and may have been charged. ${NEEDS_A_PERSON}`,
    settled: `A payment of ${charge} placed no order. A person has settled it at the processor.`,
    pending: `A payment of ${charge} is still waiting for the bank. The diner should not pay again.`,
  };
  return sentences[fateOf(attempt)];
}

function headline(order: Order | undefined, fates: AttemptFate[]): string {
  if (!order) return fates.includes('pending') ? 'No order yet' : 'No order was placed';
  const { payment } = order;
  if (!payment?.amount) return 'There was nothing to pay';
  if (payment.type === 'pip') return 'No card was charged online for this order';
  const card = cardName({ brand: payment.card_type, lastFour: payment.last_four });
  const isSure = !fates.some((fate) => fate === 'owed' || fate === 'unknown');
  return `${isSure ? 'Charged once' : 'Charged for this order'}: ${formatDollars(payment.amount)} on ${card}`;
}

function refundSentences(refunds: RefundFacts[]): string[] {
  const say = (words: string, ...states: RefundFacts['state'][]): string[] => {
    const cents = sum(refunds.map((refund) => (states.includes(refund.state) ? refund.cents : 0)));
    return cents > 0 ? [`${formatCents(cents)} ${words}`] : [];
  };
  return [
    ...say("of the order's charge has gone back to the card.", 'succeeded'),
    ...say('is on its way back to the card.', 'pending', 'in_doubt'),
    ...say('was paid back by the store another way.', 'paid_another_way'),
    ...say('could not be refunded and is still owed. The store can try again from its order board.', 'failed'),
  ];
}

/** The answer to "what was I charged?". `refunds` are the order's own, without those that were tried again. */
export function summarizeCharges(
  order: Order | undefined,
  attempts: AttemptFacts[],
  refunds: RefundFacts[],
  tz: string,
): ChargeSummary {
  const fates = attempts.map(fateOf);
  const strays = attempts.flatMap((attempt) => explainStray(attempt, tz) ?? []);
  const harmless = fates.filter((fate) => fate === 'declined' || fate === 'not_charged').length;
  const isOwed = fates.some((fate) => FATES[fate].tone === 'error') || refunds.some(({ state }) => state === 'failed');
  return {
    tone: isOwed ? 'error' : strays.length > 0 ? 'warning' : 'info',
    title: headline(order, fates),
    details: [
      ...strays,
      ...(harmless > 0
        ? [
            `${countOf(harmless, 'attempt')} did not go through and took no money, though a bank may briefly show a hold.`,
          ]
        : []),
      ...refundSentences(refunds),
    ],
  };
}
