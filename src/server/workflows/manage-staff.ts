import { OPERATOR } from '../../domain/events/shop-events.ts';
import { hashPassword, verifyPassword } from '../infra/passwords.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { passwordHashOf, takeStores, writeLogin } from '../modules/staff/logins.ts';

/** The same password again keeps the login's sessions. */
export async function addStaff(services: Services, email: string, password: string, storeIds: string[]): Promise<void> {
  const saved = await passwordHashOf(services.db, email);
  const hash = saved && (await verifyPassword(password, saved)) ? saved : await hashPassword(password);
  await inUnitOfWork(services, OPERATOR, (work) => writeLogin(work, email, hash, storeIds));
}

export function removeStaff(services: Services, email: string, storeIds: string[]): Promise<void> {
  return inUnitOfWork(services, OPERATOR, (work) => takeStores(work, email, storeIds));
}
