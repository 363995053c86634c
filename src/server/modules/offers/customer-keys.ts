// What a limit for each customer counts by. They are digests, so that the counts hold no list of addresses and numbers.
import { normalizeEmail, phoneKey } from '../../../domain/contact.ts';
import type { PersonalInfo } from '../../../domain/generated/order-api.ts';
import { sha256 } from '../../infra/digest.ts';

export const memberKey = (memberId: string): string => sha256(`member ${memberId}`);

export function contactKeys({ email, phone }: PersonalInfo): string[] {
  const contacts = { email: normalizeEmail(email), phone: phoneKey(phone) };
  return Object.entries(contacts).flatMap(([kind, text]) => (text ? sha256(`${kind} ${text}`) : []));
}
