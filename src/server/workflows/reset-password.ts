import { newPasswordProblem, RESET_FAILED } from '../../domain/accounts/account-forms.ts';
import { emailProblem, normalizeEmail } from '../../domain/contact.ts';
import { Refusal } from '../../domain/refusal.ts';
import { DINER } from '../../domain/events/shop-events.ts';
import { defineQueue } from '../infra/outbox.ts';
import { hashPassword } from '../infra/passwords.ts';
import type { Services } from '../infra/services.ts';
import { inUnitOfWork } from '../infra/unit-of-work.ts';
import { refuseMistakes } from '../modules/members/field-errors.ts';
import { markFinished, type RequestDigest } from '../modules/members/finished-requests.ts';
import { PASSWORDS_PER_ADDRESS, RESETS_PER_ACCOUNT, RESETS_PER_ADDRESS } from '../modules/members/limits.ts';
import { findByEmail, lockMember, updateMember } from '../modules/members/members.ts';
import { forgiveGuesses } from '../modules/members/password-checks.ts';
import { findToken, issueToken, revokeTokens } from '../modules/members/tokens.ts';
import { mailLink, sendMail } from '../modules/notices/mailer.ts';

/** The member is looked up and the code made only now: the request takes as long for a stranger, and no code is stored. */
export const resetMails = defineQueue<{ email: string }>('reset', async (services, { email }) => {
  const member = await findByEmail(services.db, email);
  if (!member) return;
  const resetCode = await issueToken(services.db, 'reset', { member_id: member.id, session_id: '' });
  await sendMail(services, {
    to: email,
    subject: `Reset your ${services.settings.site.chain.name} password`,
    blocks: [
      'We were asked to reset the password of your account. The link below works once, for an hour.',
      {
        button: 'Choose a new password',
        url: mailLink(services.settings, (links) => links.auth('/confirm', { resetCode })),
      },
      "If you didn't ask for this, you can ignore this email. Your password stays as it is.",
    ],
  });
});

export async function requestReset(services: Services, typed: string, ip: string): Promise<void> {
  refuseMistakes({ email: emailProblem(typed) });
  if (services.settings.environment === 'production' && !services.mailer) {
    throw new Refusal(503, 'mail_unavailable', RESET_FAILED);
  }
  const email = normalizeEmail(typed);
  await services.limits.take(RESETS_PER_ADDRESS, ip);
  await services.limits.take(RESETS_PER_ACCOUNT, email);
  await inUnitOfWork(services, DINER, (work) => resetMails.add(work, { email }));
}

function deadCode(): Refusal {
  return new Refusal(400, 'invalid_code', 'This reset link has expired or was already used. Please ask for a new one.');
}

/** Sets the password, and ends every session and every other code of the member. */
export async function confirmReset(
  services: Services,
  { code, password, email }: { code: string; password: string; email?: string },
  ip: string,
  request: RequestDigest,
): Promise<void> {
  refuseMistakes({ password: newPasswordProblem(password) });
  await services.limits.take(PASSWORDS_PER_ADDRESS, ip);
  const member = await findToken(services.db, 'reset', code);
  if (!member) throw deadCode();
  // Caught here, a mistyped email leaves the code unspent; it would otherwise fail the login that follows.
  if (email && normalizeEmail(email) !== member.email) {
    refuseMistakes({ email: 'This reset link was sent to a different email.' });
  }

  const password_hash = await hashPassword(password);
  await inUnitOfWork(services, DINER, async (work) => {
    await lockMember(work, member.id);
    if (!(await findToken(work.db, 'reset', code))) throw deadCode();
    await updateMember(work, member.id, { password_hash });
    await revokeTokens(work, member.id);
    await markFinished(work, request);
  });
  await forgiveGuesses(services, { email: member.email, ip });
}
