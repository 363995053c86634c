export interface MemberRow {
  id: string;
  /** In lower case. */
  email: string;
  card_number: string;
  password_hash: string;
  first_name: string;
  last_name: string;
  phone: string;
  address: string;
  zip: string;
  email_consent: number;
  sms_consent: number;
  created_at: number;
}

/** A member who has presented a token. */
export type Member = MemberRow & { session_id: string };

export type TokenKind = 'access' | 'refresh' | 'grant' | 'reset';
export type ConsentKind = 'terms' | 'email' | 'sms';

export interface TokenRow {
  hash: string;
  kind: TokenKind;
  member_id: string;
  /** Shared by everything that descends from one login. Empty for a reset code. */
  session_id: string;
  expires_at: number;
  /** When a refresh token was traded in. It is kept to recognise a stolen copy. */
  spent_at: number | null;
  /** The hashed `Idempotency-Key` of the request that traded it in. */
  spent_by: string | null;
}

export interface MemberTables {
  members: MemberRow;
  /** Every answer ever given; the member's row holds the latest. */
  member_consents: { member_id: string; kind: ConsentKind; granted: number; given_at: number };
  member_tokens: TokenRow;
  /** It names no member, since it has to outlast a deleted one. */
  finished_requests: { digest: string; expires_at: number };
}
