import type { FastifyRequest } from 'fastify';
import { SESSION_EXPIRED_MESSAGE } from '../../domain/accounts/auth-record.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Services } from '../services.ts';
import type { MemberRow } from './tables.ts';
import { findToken } from './tokens.ts';

export type Member = MemberRow & { session_id: string };

type Caller = Pick<FastifyRequest, 'headers' | 'query'>;

function accessTokenOf({ headers, query }: Caller): string | undefined {
  const inQuery = (query as { access_token?: unknown } | undefined)?.access_token;
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return bearer ?? (typeof inQuery === 'string' ? inQuery : undefined);
}

export function sessionExpired(): Refusal {
  return new Refusal(401, 'session_expired', SESSION_EXPIRED_MESSAGE);
}

/** Who is calling, by their token alone. A dead token makes a guest, and a guest costs no query. */
export async function findMember({ db }: Services, request: Caller, inBody?: string): Promise<Member | undefined> {
  const token = accessTokenOf(request) ?? inBody;
  return token ? findToken(db, 'access', token) : undefined;
}

export async function requireMember(services: Services, request: Caller, inBody?: string): Promise<Member> {
  const member = await findMember(services, request, inBody);
  if (!member) throw new Refusal(401, 'login_required', 'Please login again');
  return member;
}

/** A grant is good until it expires, so a declined card can be tried again with the same one. */
export async function requireGrant({ db }: Services, memberId: string, grant?: string | null): Promise<void> {
  const found = grant ? await findToken(db, 'grant', grant) : undefined;
  if (found?.member_id !== memberId) throw new Refusal(403, 'grant_required', 'Please login again');
}
