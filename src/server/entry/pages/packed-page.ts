import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gunzip, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A page kept compressed. */
export interface PackedPage {
  status: number;
  etag: string;
  gzip: Buffer;
  brotli?: Buffer;
}

export async function packPage(html: string, status: number, isReused: boolean): Promise<PackedPage> {
  return {
    status,
    etag: `W/"${createHash('sha1').update(html).digest('base64url')}"`,
    gzip: await promisify(gzip)(html),
    brotli: isReused
      ? await promisify(brotliCompress)(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } })
      : undefined,
  };
}

export async function sendPage(request: FastifyRequest, reply: FastifyReply, page: PackedPage): Promise<FastifyReply> {
  reply.code(page.status).type('text/html; charset=utf-8').headers({ etag: page.etag, vary: 'accept-encoding' });
  if (page.status === 200 && request.headers['if-none-match'] === page.etag) return reply.code(304).send();
  const accepted = request.headers['accept-encoding'] ?? '';
  if (page.brotli && /\bbr\b/.test(accepted)) return reply.header('content-encoding', 'br').send(page.brotli);
  if (/\bgzip\b/.test(accepted)) return reply.header('content-encoding', 'gzip').send(page.gzip);
  return reply.send(await promisify(gunzip)(page.gzip));
}
