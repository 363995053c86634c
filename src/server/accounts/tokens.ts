import { randomBytes } from 'node:crypto';
import type { Db } from '../db/database.ts';
import { sha256 } from '../digest.ts';
import type { TokenKind } from './tables.ts';

export const LIFE_SECONDS: Record<TokenKind, number> = { access: 1800, refresh: 30 * 86_400, grant: 900, reset: 3600 };

export interface TokenOwner {
  member_id: string;
  session_id: string;
}

/** Tokens are 256 random bits, so a fast hash is enough to make a copy of the database worthless. */
export const hashToken = sha256;

export async function issueToken(db: Db, kind: TokenKind, { member_id, session_id }: TokenOwner): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const expires_at = Date.now() + LIFE_SECONDS[kind] * 1000;
  await db
    .insertInto('member_tokens')
    .values({ hash: hashToken(token), kind, member_id, session_id, expires_at })
    .execute();
  return token;
}

/** A live token of that kind, with its member. */
export function findToken(db: Db, kind: TokenKind, token: string) {
  return db
    .selectFrom('member_tokens')
    .innerJoin('members', 'members.id', 'member_tokens.member_id')
    .selectAll()
    .where('hash', '=', hashToken(token))
    .where('kind', '=', kind)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

/**
 * Makes the transactions that touch one member's tokens take turns, so that a refresh cannot slip new tokens
 * past a logout or a reset in another process. Answers the member as they now are.
 */
export function lockMember(trx: Db, memberId: string) {
  return trx.updateTable('members').set({ id: memberId }).where('id', '=', memberId).returningAll().executeTakeFirst();
}
