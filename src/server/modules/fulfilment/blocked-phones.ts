import { phoneKey, phoneProblem } from '../../../domain/contact.ts';
import type { BlockedPhones, PhoneBlock } from '../../../domain/generated/staff-api.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { actorName } from '../../../domain/events/shop-events.ts';
import { unixSeconds } from '../../../domain/time/calendar.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Work } from '../../infra/unit-of-work.ts';

export async function readBlockedPhones(db: Db, storeId: string): Promise<BlockedPhones> {
  const blocks = db.selectFrom('blocked_phones').selectAll().where('store_id', '=', storeId);
  const rows = await blocks.orderBy('blocked_at', 'desc').execute();
  return {
    phones: rows.map((row) => ({ phone: row.phone, timestamp: unixSeconds(row.blocked_at), by: row.blocked_by })),
  };
}

export async function writePhoneBlock({ db, actor }: Work, storeId: string, block: PhoneBlock): Promise<void> {
  const problem = block.phone.trim() ? phoneProblem(block.phone) : 'Phone is required';
  if (problem) throw new Refusal(422, 'invalid_phone', problem);
  const key = { store_id: storeId, phone: phoneKey(block.phone) };
  const change = block.blocked
    ? db
        .insertInto('blocked_phones')
        .values({ ...key, blocked_at: Date.now(), blocked_by: actorName(actor) })
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('blocked_phones').where((row) => row.and(key));
  await change.execute();
}
