import type { Transporter } from 'nodemailer';
import type { Chain } from '../../../domain/site/chain.ts';
import { Undeliverable } from '../../infra/outbox.ts';
import type { Mailer } from '../../modules/notices/mailer.ts';
import { emailHtml, emailText } from './email-body.ts';
import type { MailSettings } from './settings.ts';

const PASSING_FAULTS = ['ECONNECTION', 'ETIMEDOUT', 'ESOCKET', 'EDNS'];

interface SmtpFault {
  responseCode?: number;
  code?: string;
}

function isWorthRetrying({ responseCode, code = '' }: SmtpFault): boolean {
  return responseCode ? responseCode < 500 || responseCode === 503 : PASSING_FAULTS.includes(code);
}

async function openTransport(url: string | undefined): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  // Together these stay inside the outbox's lease.
  return createTransport({ url, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 });
}

export function smtpMailer({ smtpUrl, from }: MailSettings, chain: Chain): Mailer {
  let opening: Promise<Transporter> | undefined;
  return {
    async send(email) {
      const transport = await (opening ??= openTransport(smtpUrl));
      try {
        await transport.sendMail({
          from: from.includes('<') ? from : { name: chain.name, address: from },
          to: { name: '', address: email.to },
          subject: email.subject,
          text: emailText(email),
          html: emailHtml(email, chain),
        });
      } catch (error) {
        // The server's own words tend to quote the recipient, who has no place in the log.
        const fault = error as SmtpFault;
        const reason = ['SMTP', fault.code, fault.responseCode].filter(Boolean).join(' ');
        throw isWorthRetrying(fault) ? new Error(reason) : new Undeliverable(reason);
      }
    },
  };
}
