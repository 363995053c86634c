// How often offers and codes have been used, for head office to read. No limit depends on these figures.
import { sql, type RawBuilder } from 'kysely';
import type { CodeBatch, DealUses } from '../../../domain/generated/office-api.ts';
import { EVERYONE } from '../../../domain/offers/limits.ts';
import type { Db } from '../../infra/db/database.ts';
import { isPostgres } from '../../infra/db/dialect.ts';
import { preparedWrite } from '../../infra/db/prepared.ts';
import type { Subscriber } from '../../infra/unit-of-work.ts';
import type { OfferTables } from './tables.ts';

const addToTally = preparedWrite((db, tally: OfferTables['offer_tallies']) =>
  db
    .insertInto('offer_tallies')
    .values(tally)
    .onConflict((conflict) =>
      conflict
        .columns(['offer_id', 'store_id'])
        .doUpdateSet((row) => ({ uses: row('offer_tallies.uses', '+', row.ref('excluded.uses')) })),
    ),
);

export const tallyOffers: Subscriber = async ({ db }, event) => {
  if (event.type !== 'order.placed' && event.type !== 'order.cancelled') return;
  const { active_offers = [], restaurant } = event.order;
  const sign = event.type === 'order.placed' ? 1 : -1;
  // Always in the same order, so that two orders cannot wait for each other.
  const rows = active_offers
    .filter(({ reward }) => !reward)
    .map(({ id, uses }) => ({ offer_id: id, store_id: restaurant.id, uses: sign * uses }))
    .sort((a, b) => (a.offer_id < b.offer_id ? -1 : 1));
  for (const row of rows) await addToTally(db, row);
};

const couponField = (db: Db, name: 'batch' | 'name' | 'ends'): RawBuilder<string | null> =>
  isPostgres(db) ? sql`(record::json ->> ${sql.lit(name)})` : sql`(record ->> ${sql.lit(name)})`;

export async function readDealUses(db: Db): Promise<DealUses> {
  const tallies = await db
    .selectFrom('offer_tallies')
    .select(({ fn }) => ['offer_id', fn.sum('uses').as('uses')])
    .groupBy('offer_id')
    .execute();
  const offer = new Map(tallies.map(({ offer_id, uses }) => [offer_id, Number(uses)]));
  // A limit's own count may reach further back than the tally.
  const limited = db.selectFrom('offer_uses').selectAll().where('customer', '=', EVERYONE);
  for (const { source, uses } of await limited.execute()) {
    const id = source.slice('offer:'.length);
    offer.set(id, Math.max(uses, offer.get(id) ?? 0));
  }
  const coupons = await db
    .selectFrom('coupons')
    .select(['code_key', 'uses'])
    .where('uses', '>', 0)
    .where(couponField(db, 'batch'), 'is', null)
    .execute();
  return {
    offer: Object.fromEntries([...offer].filter(([, uses]) => uses > 0)),
    coupon: Object.fromEntries(coupons.map(({ code_key, uses }) => [code_key, uses])),
  };
}

export async function listBatches(db: Db): Promise<CodeBatch[]> {
  const batch = couponField(db, 'batch');
  const rows = await db
    .selectFrom('coupons')
    .select(({ fn }) => [
      batch.as('name'),
      fn.max(couponField(db, 'name')).as('title'),
      fn.max(couponField(db, 'ends')).as('ends'),
      fn.countAll().as('count'),
      fn.countAll().filterWhere('uses', '>', 0).as('used'),
    ])
    .where(batch, 'is not', null)
    .groupBy(batch)
    .execute();
  return rows
    .map(({ name, title, ends, count, used }) => ({
      name: name ?? '',
      title: title ?? '',
      ends: ends ?? undefined,
      count: Number(count),
      used: Number(used),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en-US'));
}
