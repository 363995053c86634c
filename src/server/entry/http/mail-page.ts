import type { FastifyInstance } from 'fastify';
import { escapeHtml } from '../../infra/escape-html.ts';
import type { Services } from '../../infra/services.ts';

/** Where mail goes when there is no SMTP server. Only a sandbox serves it. */
export function serveMailPage(app: FastifyInstance, services: Services): void {
  app.get('/mail', async (_request, reply) => {
    const emails = (services.mailer?.kept ?? []).map(
      ({ to, html }) =>
        '<article style="margin:24px 0;padding:8px 24px;border:1px solid #d6d3d1;border-radius:12px">' +
        `<p>To: ${escapeHtml(to)}</p>${html}</article>`,
    );
    const note = services.settings.mail.smtpUrl
      ? 'Mail goes to the SMTP server, so none is shown here.'
      : 'Nothing here has left this machine. Reload to see new mail.';
    reply.type('text/html; charset=utf-8');
    reply.header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; img-src data:");
    return (
      '<!doctype html><html lang="en"><title>Local mail</title><link rel="icon" href="data:,">' +
      '<meta name="viewport" content="width=device-width,initial-scale=1">' +
      '<main style="max-width:640px;margin:auto;font:16px/1.5 system-ui,sans-serif">' +
      `<h1>Local mail</h1><p>${note}</p>${emails.join('') || '<p>No mail yet.</p>'}</main></html>`
    );
  });
}
