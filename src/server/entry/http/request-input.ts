import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../../domain/refusal.ts';

export const BODY_LIMIT_BYTES = 256 * 1024;
const MAX_DEPTH = 12;

// PostgreSQL can store neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

const invalid = (reason: string) => new Refusal(400, 'invalid_request', `The request is not valid: ${reason}.`);

function findFault(value: unknown, depth: number): Refusal | undefined {
  if (typeof value === 'string')
    return UNSTORABLE.test(value) ? invalid('it holds a character that is not text') : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DEPTH) return invalid(`it is nested more than ${MAX_DEPTH} levels deep`);
  for (const [key, inner] of Object.entries(value)) {
    const fault = findFault(key, depth) ?? findFault(inner, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

/** Bodies are JSON, and may be empty. What no route could store is refused here, for them all. */
export function guardInput(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parseJson(request, text, (error, body) => done(error ?? findFault(body, 1) ?? null, body));
  });
  app.addHook('onRequest', (request, _reply, done) => {
    done(request.url.includes('%00') ? invalid('its address holds a character that is not text') : undefined);
  });
}
