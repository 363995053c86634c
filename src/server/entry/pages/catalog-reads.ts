import type { FastifyInstance } from 'fastify';
import type { Transport } from '../../../api/clients.ts';
import { INTERNAL_CALLER } from '../http/flood-limit.ts';

/** A reply that a page was rendered from: its ETag, or else its text. */
export interface CatalogRead {
  path: string;
  etag?: string;
  text?: string;
}

export const INTERNAL_ORIGIN = 'http://forecourt.internal';

/** Lets a render call this server's own API without a socket, and notes what it read. */
export function recordingTransport(app: FastifyInstance, reads: CatalogRead[]): Transport {
  return {
    origin: INTERNAL_ORIGIN,
    async fetch(url) {
      if (!url.startsWith(`${INTERNAL_ORIGIN}/`)) throw new Error('An API elsewhere is read by the browser alone.');
      const path = url.slice(INTERNAL_ORIGIN.length);
      const { statusCode, headers, body } = await app.inject({ url: path, remoteAddress: INTERNAL_CALLER });
      reads.push(headers.etag ? { path, etag: headers.etag } : { path, text: body });
      return new Response(body, { status: statusCode });
    },
  };
}

/** Whether the API would give those same replies now, which makes a cached page exactly current. */
export async function areCurrent(app: FastifyInstance, reads: CatalogRead[]): Promise<boolean> {
  for (const { path, etag, text } of reads) {
    const reply = await app.inject({
      url: path,
      remoteAddress: INTERNAL_CALLER,
      headers: etag ? { 'if-none-match': etag } : {},
    });
    if (etag ? reply.headers.etag !== etag : reply.body !== text) return false;
  }
  return true;
}
