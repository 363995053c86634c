import type { OrderHistory } from '../../domain/generated/order-api.ts';
import { notices } from '../mail/notices.ts';
import { canSendMail } from '../mail/send-mail.ts';
import { forgetMember, memberOrders } from '../orders/placed.ts';
import { presentOrder } from '../orders/present.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Services } from '../services.ts';
import { sessionExpired, type Member } from './identity.ts';
import { EXPORTS_PER_MEMBER } from './limits.ts';
import { presentProfile, requireCurrentPassword } from './members.ts';
import { lockMember } from './tokens.ts';

const PAGE_SIZE = 20;
const EXPORT_BATCH = 500;

const isoTime = (ms: number) => new Date(ms).toISOString();

export async function orderHistory(services: Services, member: Member, page = 1): Promise<OrderHistory> {
  const found = await memberOrders(services.db, member.id, { limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE });
  const present = async (stored: StoredOrder) => ({
    order: await presentOrder(services, stored),
    token: stored.token ?? '',
  });
  return { orders: await Promise.all(found.slice(0, PAGE_SIZE).map(present)), more: found.length > PAGE_SIZE };
}

/** The file is easily passed on, so it holds no hash and no token. */
export async function exportMember({ db, limits }: Services, member: Member) {
  await limits.take(EXPORTS_PER_MEMBER, member.id);
  const consents = await db
    .selectFrom('member_consents')
    .selectAll()
    .where('member_id', '=', member.id)
    .orderBy('given_at')
    .orderBy('kind')
    .execute();
  const orders: StoredOrder[] = [];
  for (let offset = 0; offset === orders.length; offset += EXPORT_BATCH) {
    orders.push(...(await memberOrders(db, member.id, { limit: EXPORT_BATCH, offset })));
  }
  return {
    profile: presentProfile(member),
    joined_at: isoTime(member.created_at),
    consents: consents.map(({ kind, granted, given_at }) => ({ kind, granted: granted === 1, at: isoTime(given_at) })),
    orders: orders.map(({ receipt, storeId, status }) => ({ ...receipt, restaurant_id: storeId, status_code: status })),
  };
}

/** Tokens and consents go with the member's row. */
export async function deleteMember(services: Services, member: Member, password: string, ip: string): Promise<void> {
  await requireCurrentPassword(services, member, ip, password);
  await services.db.transaction().execute(async (trx) => {
    if ((await lockMember(trx, member.id))?.password_hash !== member.password_hash) throw sessionExpired();
    await forgetMember(trx, member.id);
    await trx.deleteFrom('members').where('id', '=', member.id).execute();
    if (!canSendMail(services)) return;
    await notices.add(trx, {
      to: member.email,
      subject: `Your ${services.settings.site.chain.name} account was deleted`,
      text: 'Your profile has been erased, and your details are off your past orders.\n\nYou can still order as a guest.',
    });
  });
}
