// Uses of offers and coupons toward their limits. They are taken with the stock, and given back with it.
import { EVERYONE } from '../../../domain/offers/limits.ts';
import type { HeldUses } from '../../../domain/ordering/hold.ts';
import { UNUSED, type Uses } from '../../../domain/pricing/conditions.ts';
import type { DiscountSource } from '../../../domain/pricing/lots.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared } from '../../infra/db/prepared.ts';
import { isAmong, listOf, type List } from '../../infra/db/shared-read.ts';
import type { Work } from '../../infra/unit-of-work.ts';

const selectUses = prepared((db, { customers, sources }: { customers: List; sources: List }) =>
  db
    .selectFrom('offer_uses')
    .selectAll()
    .where(isAmong(db, 'customer', customers))
    .where(isAmong(db, 'source', sources)),
);

/** A customer has used something as often as any one of their keys has. */
export async function readUses(
  db: Db,
  sources: DiscountSource[],
  customers: string[],
): Promise<Map<DiscountSource, Uses>> {
  const found = new Map<DiscountSource, Uses>();
  if (sources.length === 0) return found;
  const { rows } = await selectUses(db, { customers: listOf(db, customers), sources: listOf(db, sources) });
  for (const { source, customer, uses } of rows) {
    const known = found.get(source) ?? UNUSED;
    found.set(
      source,
      customer === EVERYONE ? { ...known, all: uses } : { ...known, customer: Math.max(known.customer, uses) },
    );
  }
  return found;
}

/** Another order took the uses between this one's quote and its hold. */
export class LimitReached extends Refusal {
  readonly source: DiscountSource;
  readonly uses: Partial<Uses>;

  constructor({ source, customer, name, code }: HeldUses, usedBefore: number) {
    const subject = code === undefined ? `the offer “${name}”` : `the code ${code}`;
    super(409, code === undefined ? 'offer_used_up' : 'coupon_used_up', `Sorry, ${subject} has been used up.`);
    this.source = source;
    this.uses = customer === EVERYONE ? { all: usedBefore } : { customer: usedBefore };
  }
}

async function addUses(
  { db }: Work,
  { customer, source }: Pick<HeldUses, 'customer' | 'source'>,
  uses: number,
): Promise<number> {
  const row = await db
    .insertInto('offer_uses')
    .values({ customer, source, uses })
    .onConflict((conflict) =>
      conflict.columns(['customer', 'source']).doUpdateSet((old) => ({ uses: old('offer_uses.uses', '+', uses) })),
    )
    .returning('uses')
    .executeTakeFirstOrThrow();
  return row.uses;
}

/** Says whether that was the last of an automatic offer, which then has to leave the menu. */
export async function takeUses(work: Work, held: HeldUses): Promise<boolean> {
  const uses = await addUses(work, held, held.uses);
  if (uses > held.max) throw new LimitReached(held, uses - held.uses);
  return isAdvertised(held) && uses === held.max;
}

/** Says whether an automatic offer is to be had again. */
export async function returnUses(work: Work, held: HeldUses): Promise<boolean> {
  const { customer, source } = held;
  const uses = await addUses(work, held, -held.uses);
  // There is no reason to know of a customer who has used nothing.
  if (uses <= 0) {
    await work.db.deleteFrom('offer_uses').where('customer', '=', customer).where('source', '=', source).execute();
  }
  return isAdvertised(held) && uses + held.uses >= held.max;
}

const isAdvertised = ({ customer, code }: HeldUses): boolean => customer === EVERYONE && code === undefined;

/** A coupon that only timed edits have has no row in which to count its uses, so they are kept under this key. */
const UNSTORED = 'unstored';

const couponSource = (key: string): DiscountSource => `coupon:${key}`;

export async function readUnstoredUses(db: Db, key: string): Promise<number> {
  return (await readUses(db, [couponSource(key)], [UNSTORED])).get(couponSource(key))?.customer ?? 0;
}

/** Never below zero: the use that is given back may be that of a coupon that has since been deleted. */
export async function addUnstoredUses(work: Work, key: string, count: number): Promise<number> {
  if (count < 0 && (await readUnstoredUses(work.db, key)) === 0) return 0;
  return addUses(work, { customer: UNSTORED, source: couponSource(key) }, count);
}

/** Hands over the uses of those coupons, now that they are stored. */
export async function takeUnstoredUses({ db }: Work, keys: Set<string>): Promise<{ key: string; uses: number }[]> {
  const rows = await db.selectFrom('offer_uses').selectAll().where('customer', '=', UNSTORED).execute();
  const taken = rows
    .map((row) => ({ ...row, key: row.source.slice(couponSource('').length) }))
    .filter(({ key }) => keys.has(key));
  for (const { source } of taken) {
    await db.deleteFrom('offer_uses').where('customer', '=', UNSTORED).where('source', '=', source).execute();
  }
  return taken;
}
