import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../../../domain/refusal.ts';
import type { Chain } from '../../../domain/site/chain.ts';
import { escapeHtml } from '../../infra/escape-html.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route answers with a page, even when it refuses. */
    isPage?: boolean;
  }
}

const API_ADDRESS = /^\/(api|wp-json)\//;

const STYLE =
  'body{max-width:28rem;margin:20vh auto 0;padding:0 24px;background:#fbf8f4;color:#1c1917;' +
  'font:18px/1.5 system-ui,sans-serif;text-align:center}a{display:inline-block;padding:12px;color:inherit}';
const POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; frame-ancestors 'none'`;

/** A page's address, or any other outside the APIs that a browser has been sent to. */
export function wantsPage({ routeOptions, url, headers }: FastifyRequest): boolean {
  return routeOptions.config?.isPage ?? (!API_ADDRESS.test(url) && Boolean(headers.accept?.includes('text/html')));
}

/** It needs no script, file or database, as any of them may be what has failed. Where waiting helps, it reloads. */
export function sendRefusalPage(reply: FastifyReply, { message, details }: Refusal, chain: Chain): void {
  const name = escapeHtml(chain.name);
  if (details.retry_after) reply.header('refresh', details.retry_after);
  const wayOn = details.retry_after ? 'This page will try again by itself.' : '<a href="/">Find a Store</a>';
  reply.header('content-security-policy', POLICY).type('text/html; charset=utf-8');
  reply.send(
    '<!doctype html><html lang="en"><head><meta charset="utf-8">' +
      `<meta name="viewport" content="width=device-width,initial-scale=1"><title>${name}</title>` +
      `<style>${STYLE}</style></head><body><main><h1>${name}</h1><p>${escapeHtml(message)}</p><p>${wayOn}</p></main>` +
      '</body></html>',
  );
}
