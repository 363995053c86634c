import {
  addressProblem,
  mobileProblem,
  nameProblem,
  newEmailProblem,
  newPasswordProblem,
} from '../../domain/accounts/account-forms.ts';
import { formatPhone, normalizeEmail, zipProblem } from '../../domain/contact.ts';
import type { ProfileUpdate } from '../../domain/generated/campaign-api.ts';
import { DINER } from '../../domain/events/shop-events.ts';
import { hashPassword } from '../infra/passwords.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { recordConsents, type Consent } from '../modules/members/consents.ts';
import { refuseMistakes } from '../modules/members/field-errors.ts';
import { markFinished, type RequestDigest } from '../modules/members/finished-requests.ts';
import { lockMember, updateMember } from '../modules/members/members.ts';
import { requireCurrentPassword } from '../modules/members/password-checks.ts';
import type { Member, MemberRow } from '../modules/members/tables.ts';
import { revokeTokens, sessionExpired } from '../modules/members/tokens.ts';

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

/** Writes only the fields given, so that two forms saved at once do not undo each other. */
export async function updateProfile(
  services: Services,
  member: Member,
  update: ProfileUpdate,
  ip: string,
  request: RequestDigest,
): Promise<void> {
  checkUpdate(member, update);
  const email = normalizeEmail(update.email ?? member.email);
  const isNewEmail = email !== member.email;
  const isNewLogin = isNewEmail || Boolean(update.password);
  if (isNewLogin) await requireCurrentPassword(services, member, ip, update.current_password);

  const flag = (answer?: boolean) => (answer === undefined ? undefined : Number(answer));
  const changes: Partial<MemberRow> = {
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
  await inUnitOfWork(services, DINER, async (work) => {
    const before = await lockMember(work, member.id);
    if (before?.password_hash !== member.password_hash) throw sessionExpired();
    await updateMember(work, member.id, changes);
    const answers = (['email', 'sms'] as const).flatMap((kind): Consent[] => {
      const answer = update[`${kind}_consent`];
      return answer === undefined || Number(answer) === before[`${kind}_consent`] ? [] : [[kind, answer]];
    });
    await recordConsents(work, member.id, answers);
    if (!isNewLogin) return;
    // Other devices and any mailed reset codes answer to the old email and password.
    await revokeTokens(work, member.id, member.session_id);
    await markFinished(work, request);
    work.emit({ type: 'member.login_changed', email: member.email, changed: isNewEmail ? 'email' : 'password' });
  });
}
