import { createLinks } from '../../domain/site/links.ts';
import { Undeliverable } from '../outbox/queue.ts';
import { perShop, type Services } from '../services.ts';
import { letterHtml, letterText, type Letter } from './letter.ts';

const KEPT_LOCALLY = 50;
const PASSING_FAULTS = ['ECONNECTION', 'ETIMEDOUT', 'ESOCKET', 'EDNS'];

/** What the local mail page shows, newest first. It stays out of the database, since letters hold reset codes. */
export const localMail = perShop((): Letter[] => []);

export const mailLinks = perShop(({ settings }) => createLinks(settings.site));

/** Links come from the settings and never from a request's `Host`, which the caller controls. */
export function absoluteUrl({ settings }: Services, link: string): string {
  return new URL(link, settings.publicUrl).href;
}

export function canSendMail({ settings }: Services): boolean {
  return Boolean(settings.mail.smtpUrl) || settings.sandbox;
}

const transportOf = perShop(async ({ settings }) => {
  const { createTransport } = await import('nodemailer');
  // Together these stay inside the outbox's lease.
  return createTransport({
    url: settings.mail.smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });
});

function isWorthRetrying({ responseCode, code = '' }: { responseCode?: number; code?: string }): boolean {
  return responseCode ? responseCode < 500 || responseCode === 503 : PASSING_FAULTS.includes(code);
}

/** Sends at once. Callers are the outbox's queues, which do the retrying. */
export async function sendMail(services: Services, letter: Letter): Promise<void> {
  const { mail, site, sandbox } = services.settings;
  if (!mail.smtpUrl) {
    if (!sandbox) throw new Undeliverable('SMTP_URL is not set');
    localMail(services).unshift(letter);
    localMail(services).splice(KEPT_LOCALLY);
    return;
  }
  const transport = await transportOf(services);
  try {
    await transport.sendMail({
      from: mail.from.includes('<') ? mail.from : { name: site.chain.name, address: mail.from },
      to: { name: '', address: letter.to },
      subject: letter.subject,
      text: letterText(letter),
      html: letterHtml(letter, site.chain),
    });
  } catch (error) {
    // The server's own words tend to quote the recipient, who has no place in the log.
    const fault = error as { responseCode?: number; code?: string };
    const reason = ['SMTP', fault.code, fault.responseCode].filter(Boolean).join(' ');
    throw isWorthRetrying(fault) ? new Error(reason) : new Undeliverable(reason);
  }
}
