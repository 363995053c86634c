import { DINER } from '../../domain/events/shop-events.ts';
import { forgetFailuresAbout } from '../infra/failed-messages.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork, type Work } from '../infra/unit-of-work.ts';
import { removeTermsOfOrder } from '../modules/care/terms.ts';
import { forgetUnplacedOn, unplacedOfMember } from '../modules/care/unplaced-payments.ts';
import { forgetIncidents } from '../modules/incidents/erasure.ts';
import { markFinished, type RequestDigest } from '../modules/members/finished-requests.ts';
import { lockMember, removeMember } from '../modules/members/members.ts';
import { requireCurrentPassword } from '../modules/members/password-checks.ts';
import type { Member, MemberRow } from '../modules/members/tables.ts';
import { sessionExpired } from '../modules/members/tokens.ts';
import { receipts } from '../modules/notices/receipts.ts';
import { forgetMember, orderIdsOf } from '../modules/orders/former-members.ts';
import type { Receipt } from '../modules/orders/stored-order.ts';
import { textIdsOfOrders } from '../modules/texts/texts.ts';
import { findableByDiner } from './care/findables.ts';

/** What names the diner outside the rows of these orders and carts: in the search, step records and unsent messages. */
export async function forgetTraces(work: Work, orders: Receipt[], cartIds: string[]): Promise<void> {
  for (const order of orders) await removeTermsOfOrder(work, findableByDiner(order));
  const ids = orders.map(({ id }) => id);
  await forgetUnplacedOn(work, [...ids, ...cartIds]);
  await forgetIncidents(work, [...ids, ...cartIds]);
  await receipts.withdraw(work, ids);
  const emails = orders.map(({ customer }) => customer?.email ?? '');
  await forgetFailuresAbout(work.db, emails, [...ids, ...(await textIdsOfOrders(work.db, ids))]);
}

/** The work has locked the member. Answers with their orders as they were. */
export async function eraseMember(work: Work, { id, email }: MemberRow): Promise<Receipt[]> {
  const unplaced = await unplacedOfMember(work.db, id);
  const cartIds = [...(await orderIdsOf(work.db, id)), ...unplaced.map(({ order_id }) => order_id)];
  const orders = await forgetMember(work, id);
  await forgetTraces(work, orders, cartIds);
  await removeMember(work, id);
  work.emit({ type: 'member.deleted', memberId: id, email });
  return orders;
}

/** Erases the member. Their orders stay in the books, without their details. */
export async function deleteMember(
  services: Services,
  member: Member,
  password: string,
  ip: string,
  request: RequestDigest,
): Promise<void> {
  await requireCurrentPassword(services, member, ip, password);
  await inUnitOfWork(services, DINER, async (work) => {
    if ((await lockMember(work, member.id))?.password_hash !== member.password_hash) throw sessionExpired();
    await eraseMember(work, member);
    await markFinished(work, request);
  });
}
