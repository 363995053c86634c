// A card's row holds its balances, and is written only together with the entries that changed them.
import { actorName } from '../../../domain/events/shop-events.ts';
import { catchUp, expireBatches, nextChange, type Card } from '../../../domain/loyalty/passing-time.ts';
import type { RunningProgramme } from '../../../domain/loyalty/programme.ts';
import { Wallet, type Holdings } from '../../../domain/loyalty/wallet.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Db } from '../../infra/db/database.ts';
import { isPostgres } from '../../infra/db/dialect.ts';
import { prepared, preparedWrite } from '../../infra/db/prepared.ts';
import { sha256 } from '../../infra/digest.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { addToLedger } from './ledger.ts';
import { programmeInForce } from './programme.ts';
import type { CardRow, EntryRow } from './tables.ts';

export type CardKey = Pick<CardRow, 'id'> | Pick<CardRow, 'number'> | { member_id: string };

export interface OpenCard extends Card {
  row: CardRow;
  programme: RunningProgramme;
}

type CardState = Omit<Card, 'wallet'> & { holdings?: Holdings };

/** Cards can be imported before the programme is. */
export const NO_PROGRAMME: RunningProgramme = { name: '', points_per_dollar: 0, retired: [] };

/** A deleted member's cards keep only this, so that an old file cannot bring them back. No real number is lower case. */
export const closedNumber = (number: string): string => `closed:${sha256(number)}`;
export const isClosed = ({ number }: Pick<CardRow, 'number'>): boolean => number.startsWith('closed:');

const cardsBy = (db: Db, key: CardKey) =>
  db
    .selectFrom('loyalty_cards')
    .selectAll()
    .where((row) => row.and(key));
const selectCard = prepared(cardsBy);
const selectForUpdate = prepared((db, key: CardKey) =>
  isPostgres(db) ? cardsBy(db, key).forUpdate() : cardsBy(db, key),
);

export const cardNotFound = (): Refusal =>
  new Refusal(404, 'member_not_found', 'No member has that card or phone number.');

/** As it stands at `now`. */
export function cardOf(row: CardRow, programme: RunningProgramme, now = Date.now()): OpenCard {
  const { holdings, ...rest } = JSON.parse(row.state) as CardState;
  const card = { row, programme, wallet: new Wallet(holdings), ...rest };
  catchUp(card, programme, now);
  return card;
}

/** A linked card leads to its member's. */
async function findRow(db: Db, key: CardKey, select: typeof selectCard): Promise<CardRow | undefined> {
  const [row] = (await select(db, key)).rows;
  if (!row || isClosed(row)) return undefined;
  return row.merged_into === null ? row : findRow(db, { id: row.merged_into }, select);
}

export async function readCard(db: Db, key: CardKey, programme: RunningProgramme): Promise<OpenCard | undefined> {
  const row = await findRow(db, key, selectCard);
  return row && cardOf(row, programme);
}

/** The card, which no other work can change until this one ends. Work locks it after members, orders and stock. */
export async function lockCard({ db }: Work, key: CardKey): Promise<OpenCard | undefined> {
  const row = await findRow(db, key, selectForUpdate);
  return row && cardOf(row, (await programmeInForce(db)) ?? NO_PROGRAMME);
}

/** What saving a card writes. */
export function cardWrites(
  card: Card & { row: Pick<CardRow, 'id' | 'entries'> },
  author: string,
): { columns: Pick<CardRow, 'state' | 'entries' | 'check_at'>; entries: EntryRow[] } {
  const { row, wallet, birthday, warnedThrough } = card;
  // What has just come back, or was earned long ago, may be past its last day.
  expireBatches(wallet, Date.now());
  const state: CardState = { holdings: wallet.holdings, birthday, warnedThrough };
  const entries = wallet.entries.map(({ kind, reason, at, unit, amount, purchaseId }, index) => ({
    kind,
    reason,
    at,
    unit,
    amount,
    card_id: row.id,
    sequence: row.entries + index + 1,
    purchase_id: purchaseId ?? null,
    author: kind === 'expired' || kind === 'gift' ? 'system' : author,
  }));
  return {
    columns: {
      state: JSON.stringify(state),
      entries: row.entries + entries.length,
      check_at: nextChange(card) ?? null,
    },
    entries,
  };
}

const updateCard = preparedWrite((db, { id, ...columns }: Partial<CardRow> & Pick<CardRow, 'id'>) =>
  db.updateTable('loyalty_cards').set(columns).where('id', '=', id),
);

/** Once for each time that the card was locked. */
export async function saveCard(work: Work, card: OpenCard, more: Partial<CardRow> = {}): Promise<void> {
  const { db, actor } = work;
  const { columns, entries } = cardWrites(card, actorName(actor));
  await addToLedger(work, entries);
  await updateCard(db, { id: card.row.id, ...columns, ...more });
}

export async function dueCardIds(db: Db, limit: number): Promise<string[]> {
  const due = db.selectFrom('loyalty_cards').select('id').where('check_at', '<=', Date.now());
  return (await due.orderBy('check_at').limit(limit).execute()).map(({ id }) => id);
}
