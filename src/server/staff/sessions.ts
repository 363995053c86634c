import { randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY_MS } from '../../domain/time/calendar.ts';
import { normalizeEmail } from '../../domain/contact.ts';
import type { Staff } from '../../domain/generated/staff-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { verifyPassword } from '../accounts/passwords.ts';
import { hashToken } from '../accounts/tokens.ts';
import { readStores } from '../catalog/stores.ts';
import type { Limit } from '../http/limits.ts';
import { networkOf } from '../http/network.ts';
import type { Services } from '../services.ts';
import { passwordHashOf, storeIdsOf } from './logins.ts';

type Caller = Pick<FastifyRequest, 'headers' | 'ip'>;

/** A tablet stays signed in for as long as it is used at least this often. */
const IDLE_MS = 14 * DAY_MS;
/** The longest that browsers keep a cookie. The server decides when the login ends. */
const COOKIE_SECONDS = 400 * 86_400;

const TRIES_AT_A_LOGIN: Limit = { name: 'staff-login', max: 10, seconds: 900 };
const TRIES_FROM_AN_ADDRESS: Limit = { name: 'staff-login-address', max: 60, seconds: 900 };

function tokenHashOf({ headers }: Caller): string {
  return hashToken(/(?:^|;\s*)forecourt_staff=([\w-]+)/.exec(headers.cookie ?? '')?.[1] ?? '');
}

function setCookie({ settings }: Services, reply: FastifyReply, token: string): void {
  const secure = settings.publicUrl.startsWith('https:') ? '; Secure' : '';
  const maxAge = token ? COOKIE_SECONDS : 0;
  reply.header(
    'set-cookie',
    `forecourt_staff=${token}; Path=/api/staff; Max-Age=${maxAge}; HttpOnly; SameSite=Strict${secure}`,
  );
}

/** The email of whoever is signed in. */
export async function findStaff({ db }: Services, request: Caller): Promise<string | undefined> {
  const now = Date.now();
  const tokenHash = tokenHashOf(request);
  const session = await db
    .selectFrom('staff_sessions')
    .selectAll()
    .where('token_hash', '=', tokenHash)
    .executeTakeFirst();
  if (!session || session.expires_at <= now) return undefined;
  if (session.expires_at < now + IDLE_MS - DAY_MS) {
    const renewal = db.updateTable('staff_sessions').set({ expires_at: now + IDLE_MS });
    await renewal.where('token_hash', '=', tokenHash).execute();
  }
  return session.email;
}

/** The email of the caller, who has to work at the store. */
export async function requireStaff(services: Services, request: Caller, storeId: string): Promise<string> {
  const email = await findStaff(services, request);
  if (!email) throw new Refusal(401, 'login_required', 'Please sign in.');
  const posts = services.db.selectFrom('staff_stores').select('email').where('email', '=', email);
  if (await posts.where('store_id', '=', storeId).executeTakeFirst()) return email;
  throw new Refusal(403, 'forbidden', 'Your login does not cover this store.');
}

export async function describeStaff(services: Services, email: string): Promise<Staff> {
  const stores = await readStores(services, await storeIdsOf(services.db, email));
  const listed = stores.map(({ id, name, tz }) => ({ id, name, tz }));
  return { email, stores: listed.sort((a, b) => a.name.localeCompare(b.name)) };
}

export async function signIn(
  services: Services,
  request: Caller,
  reply: FastifyReply,
  credentials: { email: string; password: string },
): Promise<string> {
  const { db, limits } = services;
  const email = normalizeEmail(credentials.email);
  await limits.take(TRIES_FROM_AN_ADDRESS, networkOf(request.ip));
  // Counted with the address, so that a stranger's guesses cannot lock a store out of its board.
  const attempt = `${email} ${networkOf(request.ip)}`;
  await limits.take(TRIES_AT_A_LOGIN, attempt);
  if (!(await verifyPassword(credentials.password, await passwordHashOf(db, email)))) {
    throw new Refusal(401, 'invalid_login', 'That email or password is not right.');
  }
  await limits.reset(TRIES_AT_A_LOGIN, attempt);

  const now = Date.now();
  const token = randomBytes(32).toString('base64url');
  await db.deleteFrom('staff_sessions').where('expires_at', '<', now).execute();
  await db
    .insertInto('staff_sessions')
    .values({ token_hash: hashToken(token), email, expires_at: now + IDLE_MS })
    .execute();
  setCookie(services, reply, token);
  return email;
}

export async function signOut(services: Services, request: Caller, reply: FastifyReply): Promise<void> {
  await services.db.deleteFrom('staff_sessions').where('token_hash', '=', tokenHashOf(request)).execute();
  setCookie(services, reply, '');
}
