import { randomUUID } from 'node:crypto';
import { normalizeEmail } from '../../domain/contact.ts';
import type { Tokens } from '../../domain/generated/campaign-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { DINER } from '../../domain/events/shop-events.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork, type Work } from '../infra/unit-of-work.ts';
import { TOKENS_PER_SESSION } from '../modules/members/limits.ts';
import { findByEmail, lockMember } from '../modules/members/members.ts';
import { checkPassword, type Guess } from '../modules/members/password-checks.ts';
import type { Member, MemberRow } from '../modules/members/tables.ts';
import {
  endSession,
  findToken,
  hashToken,
  issueToken,
  LIFE_SECONDS,
  sessionExpired,
  spendRefreshTokens,
} from '../modules/members/tokens.ts';

/** How long a second tab may still present a refresh token that the first has just traded in. */
const GRACE_MS = 30_000;

async function issuePair({ db }: Work, member: MemberRow, session_id: string): Promise<Tokens> {
  const owner = { member_id: member.id, session_id };
  return {
    username: member.email,
    access_token: await issueToken(db, 'access', owner),
    refresh_token: await issueToken(db, 'refresh', owner),
    expires_in: LIFE_SECONDS.access,
    printedCardNumber: member.card_number,
  };
}

export async function logIn(services: Services, guess: Guess): Promise<Tokens> {
  const email = normalizeEmail(guess.email);
  const wrong = new Refusal(401, 'invalid_login', "That email and password don't match. Please try again.");
  const member = await findByEmail(services.db, email);
  if (!(await checkPassword(services, { ...guess, email }, member?.password_hash)) || !member) throw wrong;
  return inUnitOfWork(services, DINER, async (work) => {
    // The password may have been reset while it was being checked.
    if ((await lockMember(work, member.id))?.password_hash !== member.password_hash) throw wrong;
    return issuePair(work, member, randomUUID());
  });
}

/**
 * A token that comes back after it was traded in has been copied, and ends the session for both holders.
 * Two returns are innocent: a second tab inside the grace, and a repeat of a request whose reply was lost.
 */
export async function refreshSession(services: Services, token: string, requestKey?: string): Promise<Tokens> {
  const owner = await findToken(services.db, 'refresh', token);
  if (!owner) throw sessionExpired();
  await services.limits.take(TOKENS_PER_SESSION, owner.session_id);
  const spent_by = requestKey ? hashToken(requestKey) : null;

  const tokens = await inUnitOfWork(services, DINER, async (work) => {
    await lockMember(work, owner.member_id);
    const found = await findToken(work.db, 'refresh', token);
    if (!found) return undefined;
    if (found.spent_at === null) {
      await spendRefreshTokens(work, found.session_id, spent_by);
    } else if (Math.abs(Date.now() - found.spent_at) > GRACE_MS && (!spent_by || spent_by !== found.spent_by)) {
      await endSession(work, found.session_id);
      services.log.warn({ member: found.member_id }, 'a spent refresh token came back; its session was ended');
      return undefined;
    }
    return issuePair(work, found, found.session_id);
  });
  if (!tokens) throw sessionExpired();
  return tokens;
}

export async function logOut(services: Services, refreshToken: string): Promise<void> {
  const found = await findToken(services.db, 'refresh', refreshToken);
  if (!found) return;
  await inUnitOfWork(services, DINER, async (work) => {
    await lockMember(work, found.member_id);
    await endSession(work, found.session_id);
  });
}

export async function issueGrant({ db, limits }: Services, { id, session_id }: Member): Promise<string> {
  await limits.take(TOKENS_PER_SESSION, session_id);
  return issueToken(db, 'grant', { member_id: id, session_id });
}
