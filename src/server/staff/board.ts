import type { FastifyReply } from 'fastify';
import type { Board, Pause, Ticket } from '../../domain/generated/staff-api.ts';
import { currentStore } from '../catalog/present-store.ts';
import { pauseStore } from '../catalog/staff-marks.ts';
import { openStore } from '../catalog/store-catalog.ts';
import { ORDER_CHANGED, PAUSE_CHANGED, readOrderNotice } from '../fulfilment/news.ts';
import { broadcast, eventText, follow } from '../fulfilment/streams.ts';
import { boardTickets, loadTicket, presentTicket } from '../fulfilment/tickets.ts';
import type { Services } from '../services.ts';
import { requireStaff } from './sessions.ts';

const channelOf = (storeId: string) => `store ${storeId}`;

async function readPause(services: Services, storeId: string): Promise<Pause> {
  const { pausedUntil = 0 } = await openStore(services, storeId);
  return pausedUntil > Date.now() ? { until_timestamp: Math.floor(pausedUntil / 1000) } : {};
}

export async function setPause(services: Services, storeId: string, until: number | null): Promise<Pause> {
  await pauseStore(services, storeId, until);
  services.bus.publish(PAUSE_CHANGED, storeId);
  return readPause(services, storeId);
}

export async function readTicket(services: Services, storeId: string, orderId: string): Promise<Ticket> {
  return presentTicket(await loadTicket(services.db, storeId, orderId), await currentStore(services, storeId));
}

export async function readBoard(services: Services, storeId: string): Promise<Board> {
  const store = await currentStore(services, storeId);
  return {
    tickets: (await boardTickets(services.db, storeId)).map((held) => presentTicket(held, store)),
    pause: await readPause(services, storeId),
    now_timestamp: Math.floor(Date.now() / 1000),
  };
}

export function relayNewsToBoards(services: Services): void {
  const relay = (storeId: string, read: () => Promise<object>) =>
    broadcast(services, channelOf(storeId), async () => eventText(await read(), 'change'));
  services.bus.subscribe(ORDER_CHANGED, (text) => {
    const { orderId, storeId } = readOrderNotice(text);
    relay(storeId, async () => ({ ticket: await readTicket(services, storeId, orderId) }));
  });
  services.bus.subscribe(PAUSE_CHANGED, (storeId) => {
    relay(storeId, async () => ({ pause: await readPause(services, storeId) }));
  });
}

/** A login that is ended or removed hears nothing more, even on a stream that it already has. */
export function followBoard(services: Services, storeId: string, reply: FastifyReply): FastifyReply {
  return follow(services, channelOf(storeId), reply, {
    opening: async () => eventText(await readBoard(services, storeId), 'board'),
    recaps: true,
    isAllowed: () => requireStaff(services, reply.request, storeId).then(Boolean, () => false),
  });
}
