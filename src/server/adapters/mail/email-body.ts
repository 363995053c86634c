import type { Chain } from '../../../domain/site/chain.ts';
import { escapeHtml } from '../../infra/escape-html.ts';
import type { Block, Email, Row } from '../../modules/notices/mailer.ts';

function blockText(block: Block): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}: ${block.url}`;
  return block.rows.map(({ label, amount, notes = [] }) => [`${label}: ${amount}`, ...notes].join('\n  ')).join('\n');
}

export function emailText({ blocks }: Email): string {
  return `${blocks.map(blockText).join('\n\n')}\n`;
}

function rowHtml({ label, amount, notes = [], strong }: Row): string {
  const small = notes.map((note) => `<br><small style="color:#57534e">${escapeHtml(note)}</small>`).join('');
  return (
    `<tr valign="top"${strong ? ' style="font-weight:bold"' : ''}><td>${escapeHtml(label)}${small}</td>` +
    `<td align="right">${escapeHtml(amount)}</td></tr>`
  );
}

function blockHtml(block: Block, { colors }: Chain): string {
  if (typeof block === 'string') return `<p>${escapeHtml(block).replaceAll('\n', '<br>')}</p>`;
  if ('rows' in block) {
    const rows = block.rows.map(rowHtml).join('');
    return `<table width="100%" cellpadding="4" style="border-top:1px solid #d6d3d1;margin:12px 0">${rows}</table>`;
  }
  const style = escapeHtml(
    `display:inline-block;padding:12px 24px;border-radius:24px;font-weight:bold;text-decoration:none;` +
      `background:${colors.brand};color:${colors.onBrand}`,
  );
  return `<p><a href="${escapeHtml(block.url)}" style="${style}">${escapeHtml(block.button)}</a></p>`;
}

/** Mail readers ignore style sheets, hence the attributes. */
export function emailHtml({ subject, blocks }: Email, chain: Chain): string {
  return (
    '<div style="max-width:560px;margin:auto;font:16px/1.5 system-ui,sans-serif;color:#1c1917">' +
    `<p style="font-size:22px;font-weight:bold;color:${escapeHtml(chain.colors.brand)}">${escapeHtml(chain.name)}</p>` +
    `<h2 style="font-size:20px">${escapeHtml(subject)}</h2>${blocks.map((block) => blockHtml(block, chain)).join('')}</div>`
  );
}
