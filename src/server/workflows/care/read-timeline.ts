// All that has happened to a placed order, gathered from each module that had a hand in it.
import { cardName, refundOutcome } from '../../../domain/care/payment-story.ts';
import {
  authorOf,
  messageEvent,
  pointsEvent,
  stepEvents,
  type MessageFacts,
  type MessageFate,
} from '../../../domain/care/timeline.ts';
import type { DinerNews } from '../../../domain/fulfilment/diner-news.ts';
import type { TimelineEvent } from '../../../domain/generated/office-api.ts';
import type { Order, OrderRefund } from '../../../domain/generated/order-api.ts';
import type { HistoryEntry } from '../../../domain/generated/staff-api.ts';
import { refundLabels } from '../../../domain/fulfilment/ticket-labels.ts';
import { presentHistory } from '../../../domain/loyalty/present.ts';
import { formatCents } from '../../../domain/pricing/money.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import { reasonsOfFailures } from '../../infra/failed-messages.ts';
import { messagesOfOrder } from '../../infra/order-messages.ts';
import { actionsOnOrder } from '../../modules/care/actions.ts';
import { NO_PROGRAMME } from '../../modules/loyalty/cards.ts';
import { entriesOfPurchase } from '../../modules/loyalty/ledger.ts';
import { programmeInForce } from '../../modules/loyalty/programme.ts';
import type { RefundRow } from '../../modules/payments/tables.ts';
import { jobsOfOrder } from '../../modules/printing/print-jobs.ts';
import type { PrintJobRow } from '../../modules/printing/tables.ts';
import { textsOfOrder } from '../../modules/texts/texts.ts';
import { refundFacts } from './attempt-facts.ts';

/** The order is as its reader may see it. */
interface Placed {
  order: Order;
  history: HistoryEntry[];
  refunds: RefundRow[];
  /** A mail server's or a carrier's refusal often quotes the address. */
  showsContact: boolean;
}

function subjectOf(order: Order, refund: OrderRefund | undefined): string[] {
  if (refund?.part === 'amount') return [];
  const labels = refund ? refundLabels(order, refund) : [];
  return labels.length > 0 ? labels.map((label) => `For ${label}`) : ['For all that was left of the charge'];
}

/** Each refund was asked for by the cancellation, or by the next of the history's requests. */
function refundEvents({ order, history, refunds }: Placed): TimelineEvent[] {
  const requests = history.filter(({ event }) => event === 'order.refund_requested');
  const cancellation = history.find(({ event }) => event === 'order.cancelled');
  const card = cardName({ brand: order.payment?.card_type, lastFour: order.payment?.last_four });
  return refunds.flatMap((refund): TimelineEvent[] => {
    const cause = refund.key === 'cancel' ? cancellation : requests.shift();
    const timestamp = cause?.timestamp ?? unixSeconds(refund.sent_at ?? 0);
    const shown = order.refunds?.find(({ id }) => id === refund.id);
    const asked: TimelineEvent = {
      timestamp,
      kind: 'refund',
      tone: 'neutral',
      title: refund.cents > 0 ? `Refund of ${formatCents(refund.cents)} asked for` : 'Free items refunded',
      details: [...subjectOf(order, shown), ...(refund.reason ? [`Reason: ${refund.reason}`] : [])],
      by: authorOf(cause?.by),
    };
    const facts = refundFacts(refund, order.settled_refund_ids?.includes(refund.id) ?? false);
    return refund.cents > 0 ? [asked, refundOutcome(facts, card, timestamp)] : [asked];
  });
}

async function pointsEvents(db: Db, orderId: string): Promise<TimelineEvent[]> {
  const programme = (await programmeInForce(db)) ?? NO_PROGRAMME;
  return presentHistory(programme, await entriesOfPurchase(db, orderId))
    .map(pointsEvent)
    .reverse();
}

async function resendEvents(db: Db, orderId: string): Promise<TimelineEvent[]> {
  const resends = (await actionsOnOrder(db, orderId)).filter(({ kind }) => kind === 'receipt');
  const title = 'The receipt was asked for again';
  return resends.map(({ at, author }) => {
    return { timestamp: unixSeconds(at), kind: 'mail', tone: 'neutral', title, details: [], by: author };
  });
}

async function outboxEvents(db: Db, { order, showsContact }: Placed): Promise<TimelineEvent[]> {
  return (await messagesOfOrder(db, order.id)).map(({ channel, topic, fate, at, reason }) => {
    const timestamp = unixSeconds(at);
    if (channel !== 'courier')
      return messageEvent({ timestamp, channel, topic, fate, reason: (showsContact && reason) || undefined });
    return { timestamp, kind: channel, tone: fate === 'failed' ? 'error' : 'neutral', title: topic, details: [] };
  });
}

/** By the states of the `textMessage` chart. */
const TEXT_FATES: Partial<Record<string, MessageFate>> = {
  'unsent.queued': 'waiting',
  'unsent.failed': 'failed',
  'handedOver.awaited': 'waiting',
  'handedOver.inDoubt': 'unknown',
  'handedOver.accepted': 'sent',
  delivered: 'delivered',
  withheld: 'withheld',
};

async function textFacts(db: Db, { order, history, showsContact }: Placed): Promise<MessageFacts[]> {
  const texts = await textsOfOrder(db, order.id);
  const reasons = await reasonsOfFailures(
    db,
    texts.map(({ id }) => id),
  );
  return texts.map(({ id, sequence, news, state }) => ({
    timestamp: history[sequence - 1]?.timestamp ?? 0,
    channel: 'text',
    topic: (JSON.parse(news) as DinerNews).event,
    fate: TEXT_FATES[state] ?? 'unknown',
    reason: showsContact ? reasons.get(id) : undefined,
  }));
}

function printFacts({ kind, station, state, failures, created_at, ended_at }: PrintJobRow): MessageFacts {
  const unfinished = failures > 0 ? 'retrying' : 'waiting';
  return {
    timestamp: unixSeconds(ended_at ?? created_at),
    channel: 'print',
    topic: `${kind} ticket for ${station}`,
    fate: state === 'printed' ? state : state === 'withdrawn' ? 'withheld' : unfinished,
  };
}

/** In the order in which those of one second are shown. */
export async function eventsOfOrder(db: Db, placed: Placed): Promise<TimelineEvent[]> {
  const { order, history } = placed;
  return [
    ...stepEvents(order, history),
    ...refundEvents(placed),
    ...(await pointsEvents(db, order.id)),
    ...(await resendEvents(db, order.id)),
    ...(await outboxEvents(db, placed)),
    ...[...(await textFacts(db, placed)), ...(await jobsOfOrder(db, order.id)).map(printFacts)].map(messageEvent),
  ];
}
