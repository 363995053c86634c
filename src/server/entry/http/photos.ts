import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../../domain/refusal.ts';
import type { Services } from '../../infra/services.ts';
import { readPhotoFile } from '../../modules/photos/item-photos.ts';

export function servePhotos(app: FastifyInstance, { db }: Services): void {
  app.get<{ Params: { name: string } }>('/photos/:name', async ({ params: { name } }, reply) => {
    const isName = /^[\da-f]+-\d+\.webp$/.test(name);
    const file = isName && (await readPhotoFile(db, name));
    if (!file) throw new Refusal(404, 'not_found', 'There is no such photo.');
    // The name is a digest of the content, and host pages on other origins show it.
    return reply
      .type('image/webp')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(file);
  });
}
