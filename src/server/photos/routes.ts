import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';

export function servePhotos(_app: FastifyInstance, _services: Services): void {}
