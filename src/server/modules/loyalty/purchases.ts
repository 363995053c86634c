import {
  giveRewardsBack,
  newPurchase,
  spendReward,
  type Account,
  type Purchase,
} from '../../../domain/loyalty/purchase.ts';
import type { HeldReward } from '../../../domain/ordering/hold.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared, preparedWrite } from '../../infra/db/prepared.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import { lockCard, saveCard, type CardKey } from './cards.ts';
import type { LoyaltyTables } from './tables.ts';

const selectPurchase = prepared((db, { id }: { id: string }) =>
  db.selectFrom('loyalty_purchases').selectAll().where('id', '=', id),
);

const writePurchase = preparedWrite((db, row: LoyaltyTables['loyalty_purchases']) =>
  db
    .insertInto('loyalty_purchases')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ record: row.record })),
);

/**
 * Changes a purchase and its card together, and answers with both. A purchase stays on its first card; `owner` is that
 * of a new one. The work has locked the order or the sale that the id names.
 */
export async function changePurchase(
  work: Work,
  id: string,
  owner: CardKey | undefined,
  change: (account: Account) => void,
): Promise<Account | undefined> {
  const [row] = (await selectPurchase(work.db, { id })).rows;
  const key = row ? { id: row.card_id } : owner;
  const card = key && (await lockCard(work, key));
  if (!card) return undefined;
  const purchase = row ? (JSON.parse(row.record) as Purchase) : newPurchase(id);
  const account = { wallet: card.wallet, programme: card.programme, purchase };
  change(account);
  await saveCard(work, card);
  await writePurchase(work.db, { id, card_id: card.row.id, record: JSON.stringify(purchase) });
  return account;
}

/** Those that have not been given back. */
export async function rewardsSpentOn(db: Db, purchaseId: string): Promise<{ id: string; name: string }[]> {
  const [row] = (await selectPurchase(db, { id: purchaseId })).rows;
  return row ? (JSON.parse(row.record) as Purchase).spent.map(({ id, name }) => ({ id, name })) : [];
}

/** Spends an order's rewards, or throws a refusal. */
export async function holdRewards(
  work: Work,
  orderId: string,
  memberId: string | undefined,
  chosen: HeldReward[],
): Promise<void> {
  const account = await changePurchase(work, orderId, memberId ? { member_id: memberId } : undefined, (held) => {
    for (const reward of chosen) spendReward(held, reward, 'on an online order', Date.now());
  });
  if (!account) throw new Refusal(401, 'login_required', 'Please login again');
}

export async function releaseRewards(work: Work, orderId: string): Promise<void> {
  await changePurchase(work, orderId, undefined, (account) =>
    giveRewardsBack(account, 'the order did not go ahead', Date.now()),
  );
}
