import { randomUUID } from 'node:crypto';
import { normalizeEmail } from '../../domain/contact.ts';
import type { Tokens } from '../../domain/generated/campaign-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';
import { sessionExpired, type Member } from './identity.ts';
import { GUESSES_PER_ACCOUNT, GUESSES_PER_CALLER, PASSWORDS_PER_ADDRESS, TOKENS_PER_SESSION } from './limits.ts';
import { verifyPassword } from './passwords.ts';
import type { MemberRow } from './tables.ts';
import { findToken, hashToken, issueToken, LIFE_SECONDS, lockMember } from './tokens.ts';

/** How long a second tab may still present a refresh token that the first has just traded in. */
const GRACE_MS = 30_000;

interface Guess {
  email: string;
  password: string;
  ip: string;
}

export async function forgiveGuesses({ limits }: Services, { email, ip }: Omit<Guess, 'password'>): Promise<void> {
  await limits.reset(GUESSES_PER_CALLER, `${ip} ${email}`);
  await limits.reset(GUESSES_PER_ACCOUNT, email);
}

/** A guess is counted before it is checked, or a burst of them would all pass the limit together. */
export async function checkPassword(services: Services, guess: Guess, hash: string | undefined): Promise<boolean> {
  await services.limits.take(PASSWORDS_PER_ADDRESS, guess.ip);
  await services.limits.take(GUESSES_PER_CALLER, `${guess.ip} ${guess.email}`);
  await services.limits.take(GUESSES_PER_ACCOUNT, guess.email);
  const isRight = await verifyPassword(guess.password, hash);
  if (isRight) await forgiveGuesses(services, guess);
  return isRight;
}

async function issuePair(trx: Db, member: MemberRow, session_id: string): Promise<Tokens> {
  const owner = { member_id: member.id, session_id };
  return {
    username: member.email,
    access_token: await issueToken(trx, 'access', owner),
    refresh_token: await issueToken(trx, 'refresh', owner),
    expires_in: LIFE_SECONDS.access,
    printedCardNumber: member.card_number,
  };
}

export async function logIn(services: Services, guess: Guess): Promise<Tokens> {
  const email = normalizeEmail(guess.email);
  const wrong = new Refusal(401, 'invalid_login', "That email and password don't match. Please try again.");
  const member = await services.db.selectFrom('members').selectAll().where('email', '=', email).executeTakeFirst();
  if (!(await checkPassword(services, { ...guess, email }, member?.password_hash)) || !member) throw wrong;
  return services.db.transaction().execute(async (trx) => {
    // The password may have been reset while it was being checked.
    if ((await lockMember(trx, member.id))?.password_hash !== member.password_hash) throw wrong;
    return issuePair(trx, member, randomUUID());
  });
}

const endSession = (trx: Db, sessionId: string) =>
  trx.deleteFrom('member_tokens').where('session_id', '=', sessionId).execute();

/**
 * A token that comes back after it was traded in has been copied, and ends the session for both holders.
 * Two returns are innocent: a second tab inside the grace, and a repeat of a request whose reply was lost.
 */
export async function refreshSession(services: Services, token: string, requestKey?: string): Promise<Tokens> {
  const owner = await findToken(services.db, 'refresh', token);
  if (!owner) throw sessionExpired();
  await services.limits.take(TOKENS_PER_SESSION, owner.session_id);
  const spent_by = requestKey ? hashToken(requestKey) : null;

  const tokens = await services.db.transaction().execute(async (trx) => {
    await lockMember(trx, owner.member_id);
    const found = await findToken(trx, 'refresh', token);
    if (!found) return undefined;
    const session = trx.updateTable('member_tokens').where('session_id', '=', found.session_id);
    if (found.spent_at === null) {
      // The session has moved on: a pair issued in the grace does not fork it, and older requests cannot be repeated.
      await session.where('spent_by', 'is not', null).set({ spent_by: null }).execute();
      await session
        .where('kind', '=', 'refresh')
        .where('spent_at', 'is', null)
        .set({ spent_at: Date.now(), spent_by })
        .execute();
    } else if (Date.now() - found.spent_at > GRACE_MS && (!spent_by || spent_by !== found.spent_by)) {
      await endSession(trx, found.session_id);
      services.log.warn({ member: found.member_id }, 'a spent refresh token came back; its session was ended');
      return undefined;
    }
    return issuePair(trx, found, found.session_id);
  });
  if (!tokens) throw sessionExpired();
  return tokens;
}

export async function logOut({ db }: Services, refreshToken: string): Promise<void> {
  const found = await findToken(db, 'refresh', refreshToken);
  if (!found) return;
  await db.transaction().execute(async (trx) => {
    await lockMember(trx, found.member_id);
    await endSession(trx, found.session_id);
  });
}

export async function issueGrant({ db, limits }: Services, { id, session_id }: Member): Promise<string> {
  await limits.take(TOKENS_PER_SESSION, session_id);
  return issueToken(db, 'grant', { member_id: id, session_id });
}
