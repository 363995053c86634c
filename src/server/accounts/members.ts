import { randomInt, randomUUID } from 'node:crypto';
import {
  addressProblem,
  BLANK_FIELDS,
  formErrors,
  mobileProblem,
  nameProblem,
  newEmailProblem,
  newPasswordProblem,
} from '../../domain/accounts/account-forms.ts';
import { composeName, formatPhone, normalizeEmail, zipProblem } from '../../domain/contact.ts';
import type { ProfileUpdate, Registration } from '../../domain/generated/campaign-api.ts';
import type { Profile } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Db } from '../db/database.ts';
import { notices } from '../mail/notices.ts';
import { canSendMail } from '../mail/send-mail.ts';
import type { Services } from '../services.ts';
import { refuseMistakes } from './field-errors.ts';
import { sessionExpired, type Member } from './identity.ts';
import { JOINS_PER_ADDRESS } from './limits.ts';
import { hashPassword } from './passwords.ts';
import { checkPassword } from './sessions.ts';
import type { ConsentKind, MemberRow } from './tables.ts';
import { lockMember } from './tokens.ts';

export function presentProfile(member: MemberRow): Profile {
  const { id, first_name, last_name, email, phone, address, zip } = member;
  return {
    id,
    first_name,
    last_name,
    name: composeName(first_name, last_name),
    email,
    phones: phone ? [phone] : [],
    addresses: address || zip ? [{ address, zip }] : [],
    printed_card_number: member.card_number,
    email_consent: member.email_consent === 1,
    sms_consent: member.sms_consent === 1,
  };
}

/** The unique key decides who gets an email, since two requests can both find it free. */
function refuseTakenEmail(error: unknown): never {
  if (!/members\.email|members_email_key/.test(String(error))) throw error;
  const message = 'This email is already in use.';
  throw new Refusal(409, 'email_in_use', message, { field_errors: { email: message } });
}

async function recordConsents(trx: Db, member_id: string, answers: [ConsentKind, boolean][]): Promise<void> {
  const rows = answers.map(([kind, granted]) => ({ member_id, kind, granted: Number(granted), given_at: Date.now() }));
  if (rows.length > 0) await trx.insertInto('member_consents').values(rows).execute();
}

const newCardNumber = () =>
  `6${randomInt(1e7).toString().padStart(7, '0')}${randomInt(1e8).toString().padStart(8, '0')}`;

/** Answers the new member's id. */
export async function register(services: Services, given: Registration, ip: string): Promise<string> {
  const fields = { ...BLANK_FIELDS, confirm_password: given.password ?? '', ...given };
  const { zip: postalCode, mobile_phone: mobilePhone, ...problems } = formErrors('join', fields);
  refuseMistakes({ ...problems, postalCode, mobilePhone });
  await services.limits.take(JOINS_PER_ADDRESS, ip);

  const member: MemberRow = {
    id: randomUUID(),
    email: normalizeEmail(fields.email),
    card_number: newCardNumber(),
    password_hash: await hashPassword(fields.password),
    first_name: fields.first_name.trim(),
    last_name: fields.last_name.trim(),
    phone: formatPhone(fields.mobile_phone),
    address: '',
    zip: fields.zip.trim(),
    email_consent: Number(fields.email_consent),
    sms_consent: Number(fields.sms_consent),
    created_at: Date.now(),
  };
  await services.db
    .transaction()
    .execute(async (trx) => {
      await trx.insertInto('members').values(member).execute();
      await recordConsents(trx, member.id, [
        ['terms', true],
        ['email', fields.email_consent],
        ['sms', fields.sms_consent],
      ]);
    })
    .catch(refuseTakenEmail);
  return member.id;
}

export async function requireCurrentPassword(services: Services, member: Member, ip: string, password?: string) {
  if (!password) return refuseMistakes({ current_password: 'Current Password is required' });
  if (await checkPassword(services, { email: member.email, password, ip }, member.password_hash)) return;
  const message = "That isn't your current password";
  throw new Refusal(422, 'wrong_password', message, { field_errors: { current_password: message } });
}

function checkUpdate(member: Member, update: ProfileUpdate): void {
  const { first_name, last_name, email, phone, address, zip } = { ...member, ...update };
  const { password, confirm_password = password, sms_consent = member.sms_consent === 1 } = update;
  refuseMistakes({
    first_name: nameProblem('First Name', first_name),
    last_name: nameProblem('Last Name', last_name),
    email: newEmailProblem(email),
    phone: mobileProblem(phone, sms_consent),
    address: addressProblem(address),
    zip: zipProblem(zip),
    password: password && newPasswordProblem(password),
    confirm_password: password && confirm_password !== password ? 'Passwords do not match' : undefined,
  });
}

/** Tells the address on file, which is how a member hears that somebody else has their password. */
async function warnOfChange(services: Services, trx: Db, member: Member, what: string): Promise<void> {
  if (!canSendMail(services)) return;
  const { name } = services.settings.site.chain;
  await notices.add(trx, {
    to: member.email,
    subject: `Your ${name} ${what} was changed`,
    text: `The ${what} of your account was just changed.\n\nIf that wasn't you, please contact ${name} at once.`,
  });
}

/** Writes only the fields given, so that two forms saved at once do not undo each other. */
export async function updateProfile(
  services: Services,
  member: Member,
  update: ProfileUpdate,
  ip: string,
): Promise<void> {
  checkUpdate(member, update);
  const email = normalizeEmail(update.email ?? member.email);
  const isNewEmail = email !== member.email;
  const isNewLogin = isNewEmail || Boolean(update.password);
  if (isNewLogin) await requireCurrentPassword(services, member, ip, update.current_password);

  const flag = (answer?: boolean) => (answer === undefined ? undefined : Number(answer));
  const changes: Partial<MemberRow> = {
    id: member.id,
    email: isNewEmail ? email : undefined,
    password_hash: update.password ? await hashPassword(update.password) : undefined,
    first_name: update.first_name?.trim(),
    last_name: update.last_name?.trim(),
    phone: update.phone && formatPhone(update.phone),
    address: update.address?.trim(),
    zip: update.zip?.trim(),
    email_consent: flag(update.email_consent),
    sms_consent: flag(update.sms_consent),
  };
  await services.db
    .transaction()
    .execute(async (trx) => {
      const before = await lockMember(trx, member.id);
      if (before?.password_hash !== member.password_hash) throw sessionExpired();
      await trx.updateTable('members').set(changes).where('id', '=', member.id).execute();
      const answers = (['email', 'sms'] as const).flatMap((kind): [ConsentKind, boolean][] => {
        const answer = update[`${kind}_consent`];
        return answer === undefined || Number(answer) === before[`${kind}_consent`] ? [] : [[kind, answer]];
      });
      await recordConsents(trx, member.id, answers);
      if (!isNewLogin) return;
      // Other devices and any mailed reset codes answer to the old email and password.
      await trx
        .deleteFrom('member_tokens')
        .where('member_id', '=', member.id)
        .where('session_id', '!=', member.session_id)
        .execute();
      await warnOfChange(services, trx, member, isNewEmail ? 'email' : 'password');
    })
    .catch(refuseTakenEmail);
}
