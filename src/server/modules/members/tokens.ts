import type { Insertable } from 'kysely';
import { SESSION_EXPIRED_MESSAGE } from '../../../domain/accounts/auth-record.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Db } from '../../infra/db/database.ts';
import { prepared, preparedWrite } from '../../infra/db/prepared.ts';
import { newSecret, sha256 } from '../../infra/digest.ts';
import type { Job } from '../../infra/jobs.ts';
import type { Services } from '../../infra/services.ts';
import type { Work } from '../../infra/unit-of-work.ts';
import type { MemberRow, TokenKind, TokenRow } from './tables.ts';

export const LIFE_SECONDS: Record<TokenKind, number> = { access: 1800, refresh: 30 * 86_400, grant: 900, reset: 3600 };

export interface TokenOwner {
  member_id: string;
  session_id: string;
}

/** Tokens are 256 random bits, so a fast hash is enough to make a copy of the database worthless. */
export const hashToken = sha256;

const insertToken = preparedWrite((db, row: Insertable<TokenRow>) => db.insertInto('member_tokens').values(row));

export async function issueToken(db: Db, kind: TokenKind, { member_id, session_id }: TokenOwner): Promise<string> {
  const token = newSecret();
  const expires_at = Date.now() + LIFE_SECONDS[kind] * 1000;
  await insertToken(db, { hash: hashToken(token), kind, member_id, session_id, expires_at });
  return token;
}

const selectToken = prepared((db, { hash, kind, now }: { hash: string; kind: TokenKind; now: number }) =>
  db
    .selectFrom('member_tokens')
    .innerJoin('members', 'members.id', 'member_tokens.member_id')
    .selectAll()
    .where('hash', '=', hash)
    .where('kind', '=', kind)
    .where('expires_at', '>', now),
);

/** A live token of that kind, with its member. */
export async function findToken(db: Db, kind: TokenKind, token: string): Promise<(MemberRow & TokenRow) | undefined> {
  return (await selectToken(db, { hash: hashToken(token), kind, now: Date.now() })).rows[0];
}

export function sessionExpired(): Refusal {
  return new Refusal(401, 'session_expired', SESSION_EXPIRED_MESSAGE);
}

/** A grant is good until it expires, so a declined card can be tried again with the same one. */
export async function requireGrant({ db }: Services, memberId: string, grant?: string | null): Promise<void> {
  const found = grant ? await findToken(db, 'grant', grant) : undefined;
  if (found?.member_id !== memberId) throw new Refusal(403, 'grant_required', 'Please login again');
}

export async function endSession({ db }: Work, sessionId: string): Promise<void> {
  await db.deleteFrom('member_tokens').where('session_id', '=', sessionId).execute();
}

/** Ends a member's sessions and mailed codes, but for the session named. */
export async function revokeTokens({ db }: Work, memberId: string, keptSession?: string): Promise<void> {
  const all = db.deleteFrom('member_tokens').where('member_id', '=', memberId);
  await (keptSession ? all.where('session_id', '!=', keptSession) : all).execute();
}

/** The session has moved on: a pair issued in the grace does not fork it, and older requests cannot be repeated. */
export async function spendRefreshTokens({ db }: Work, sessionId: string, spent_by: string | null): Promise<void> {
  const session = db.updateTable('member_tokens').where('session_id', '=', sessionId);
  await session.where('spent_by', 'is not', null).set({ spent_by: null }).execute();
  await session
    .where('kind', '=', 'refresh')
    .where('spent_at', 'is', null)
    .set({ spent_at: Date.now(), spent_by })
    .execute();
}

export const sweepTokens: Job = {
  name: 'sweep-tokens',
  everyMs: 600_000,
  run: ({ db }) => db.deleteFrom('member_tokens').where('expires_at', '<=', Date.now()).execute(),
};
