import { useEffect, useState } from 'react';
import { fromCallback, fromPromise, type ActorRefFrom } from 'xstate';
import { trackerMachine, type OrderKey } from '../../machines/tracker.ts';
import { unwrap } from '../api/unwrap.ts';
import type { Order } from '../domain/generated/order-api.ts';
import { openEventStream } from '../platform/event-stream.ts';
import { noteServerTime, serverNow } from '../platform/server-clock.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';

export type Tracker = ActorRefFrom<typeof trackerMachine>;

const TICK_MS = 5000;

const paramsOf = ({ orderId, token }: OrderKey) => ({ path: { id: orderId }, query: { token } });

function streamUrl({ api, config }: Io, { orderId, token }: OrderKey): string {
  const url = new URL(api.absolute(`${config.orderApiUrl}/orders/${encodeURIComponent(orderId)}/events`));
  if (token) url.searchParams.set('token', token);
  if (config.apiKey) url.searchParams.set('key', config.apiKey);
  return url.href;
}

export function provideTracker(io: Io) {
  const { order } = io.api;
  return provideAll(trackerMachine, {
    actors: {
      fetchOrder: fromPromise(async ({ input, signal }) => {
        const call = order.GET('/orders/{id}', { params: paramsOf(input), signal });
        const fetched = await unwrap(call);
        noteServerTime((await call).response);
        return fetched;
      }),
      announceArrival: fromPromise(({ input }) =>
        unwrap(order.POST('/orders/{id}/arrival', { params: paramsOf(input) })),
      ),
      cancelOrder: fromPromise(({ input }) => unwrap(order.POST('/orders/{id}/cancel', { params: paramsOf(input) }))),
      streamOrder: fromCallback(({ input, sendBack }) =>
        openEventStream(streamUrl(io, input), {
          events: {
            message: (data) => sendBack({ type: 'stream.delivered', order: JSON.parse(data) as Order }),
            ping: () => sendBack({ type: 'stream.pinged' }),
          },
          onLost: () => sendBack({ type: 'stream.lost' }),
        }),
      ),
      watchPage: fromCallback(({ sendBack }) => {
        const tell = () => sendBack({ type: document.hidden ? 'page.hidden' : 'page.shown' });
        if (document.hidden) tell();
        document.addEventListener('visibilitychange', tell);
        return () => document.removeEventListener('visibilitychange', tell);
      }),
    },
  });
}

/** The server's time, since a phone's own clock may be wrong. */
export function useServerNow(): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
