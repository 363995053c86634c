import { normalizeEmail } from '../../domain/contact.ts';
import { Refusal } from '../../domain/refusal.ts';
import { SYSTEM } from '../../domain/events/shop-events.ts';
import type { Limit } from '../infra/limits.ts';
import { networkOf } from '../infra/network.ts';
import { verifyPassword } from '../infra/passwords.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { passwordHashOf } from '../modules/staff/logins.ts';
import { addSession, removeSession } from '../modules/staff/sessions.ts';

const TRIES_AT_A_LOGIN: Limit = { name: 'staff-login', max: 10, seconds: 900 };
const TRIES_FROM_AN_ADDRESS: Limit = { name: 'staff-login-address', max: 60, seconds: 900 };

export async function signIn(
  services: Services,
  credentials: { email: string; password: string },
  ip: string,
): Promise<{ email: string; token: string }> {
  const { db, limits } = services;
  const email = normalizeEmail(credentials.email);
  await limits.take(TRIES_FROM_AN_ADDRESS, networkOf(ip));
  // Counted with the address, so that a stranger's guesses cannot lock a store out of its board.
  const attempt = `${email} ${networkOf(ip)}`;
  await limits.take(TRIES_AT_A_LOGIN, attempt);
  if (!(await verifyPassword(credentials.password, await passwordHashOf(db, email)))) {
    throw new Refusal(401, 'invalid_login', 'That email or password is not right.');
  }
  await limits.reset(TRIES_AT_A_LOGIN, attempt);
  return { email, token: await inUnitOfWork(services, { kind: 'staff', email }, (work) => addSession(work, email)) };
}

export function signOut(services: Services, token: string): Promise<void> {
  return inUnitOfWork(services, SYSTEM, (work) => removeSession(work, token));
}
