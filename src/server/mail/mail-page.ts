import type { FastifyInstance } from 'fastify';
import type { Services } from '../services.ts';

export function serveMailPage(_app: FastifyInstance, _services: Services): void {}
