import { authorOf } from '../../../domain/care/timeline.ts';
import type { CareDiner } from '../../../domain/generated/office-api.ts';
import { dayOf } from '../../../domain/loyalty/days.ts';
import { presentHistory, presentStanding } from '../../../domain/loyalty/present.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../../infra/services.ts';
import { readCard, type CardKey } from '../../modules/loyalty/cards.ts';
import { readEntries } from '../../modules/loyalty/ledger.ts';
import { programmeInForce } from '../../modules/loyalty/programme.ts';
import { memberOrders } from '../../modules/orders/placed.ts';
import { guestOrdersOf, requireDiner, unplacedPaymentsOf, type FoundDiner } from './find-diner.ts';
import { listOrders } from './list-orders.ts';
import { MOST_ORDERS } from './search-chain.ts';

const LEDGER_ENTRIES = 200;

/** The card that support's points and rewards go to. A guest has none. */
export function cardKeyOf({ member, cards: [card] }: FoundDiner): CardKey | undefined {
  return member ? { member_id: member.id } : card && { id: card.id };
}

async function loyaltyOf(db: Db, key: CardKey | undefined): Promise<CareDiner['loyalty']> {
  const programme = await programmeInForce(db);
  const card = programme && key && (await readCard(db, key, programme));
  if (!card) return undefined;
  const { id, entries: count } = card.row;
  const saved = await readEntries(db, id, count - LEDGER_ENTRIES + 1, count);
  const byOf = (timestamp: number, text: string): string | undefined =>
    authorOf(saved.find(({ at, reason }) => unixSeconds(at) === timestamp && reason === text)?.author);
  const events = presentHistory(programme, [...card.wallet.entries.toReversed(), ...saved]);
  return {
    standing: presentStanding(programme, card.wallet, dayOf(Date.now())),
    ledger: events.map((event) => ({ ...event, by: byOf(event.timestamp, event.text) })),
    has_older_entries: count > LEDGER_ENTRIES,
    grantable: (programme.rewards ?? []).map((reward) => ({ id: reward.id, name: reward.name })),
  };
}

export async function readDiner({ db }: Services, id: string): Promise<CareDiner> {
  const diner = await requireDiner(db, id);
  const { member, contact, cards } = diner;
  const own = member ? await memberOrders(db, member.id, { limit: MOST_ORDERS + 1, offset: 0 }) : [];
  const asGuest = (await guestOrdersOf(db, diner)).slice(0, MOST_ORDERS + 1);
  const payments = (await unplacedPaymentsOf(db, diner)).map((payment) => payment.id);
  const orders = await listOrders(
    db,
    [...own, ...asGuest].map((order) => order.id),
    payments,
  );
  return {
    contact,
    number: member?.card_number ?? cards[0]?.number,
    joined_timestamp: member && unixSeconds(member.created_at),
    loyalty: await loyaltyOf(db, cardKeyOf(diner)),
    orders: orders.slice(0, MOST_ORDERS),
    has_more: orders.length > MOST_ORDERS,
  };
}
