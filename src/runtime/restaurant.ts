import { fromPromise, type ActorRefFrom } from 'xstate';
import type { orderMachine } from '../../machines/order.ts';
import { restaurantMachine, type Memory } from '../../machines/restaurant.ts';
import { unwrap } from '../api/unwrap.ts';
import type { Point } from '../domain/stores/geo.ts';
import { firstOrderable, isStillNearest, positionKey } from '../domain/stores/known-store.ts';
import { ORDER_ONLINE } from '../domain/stores/order-online.ts';
import { hasDeclinedLocation, nearestStore, readGrantedPosition, rememberedPosition } from '../platform/geolocation.ts';
import { recentOrders } from '../platform/order-records.ts';
import type { Io } from './io.ts';
import { provideAll } from './provide-all.ts';

interface Flows {
  restaurant: ActorRefFrom<typeof restaurantMachine>;
  order: ActorRefFrom<typeof orderMachine>;
}

function recall(): Memory {
  const position = rememberedPosition();
  const cached = nearestStore.read();
  return {
    recent: recentOrders.read()?.[0]?.restaurant,
    cached: cached && isStillNearest(cached, position, Date.now()) ? cached : undefined,
    position,
    declined: hasDeclinedLocation(),
  };
}

async function findNearest({ api }: Io, position: Point) {
  const query = { latitude: position.lat, longitude: position.long, filters: [ORDER_ONLINE] };
  const { locations } = await unwrap(api.campaign.GET('/locations', { params: { query } }));
  const store = firstOrderable(locations);
  if (store) nearestStore.write({ ...store, key: positionKey(position), timestamp: Date.now() });
  return store;
}

export function provideRestaurant(io: Io) {
  return provideAll(restaurantMachine, {
    actors: {
      recall: fromPromise(async () => recall()),
      readGrantedPosition: fromPromise(readGrantedPosition),
      findNearest: fromPromise(async ({ input }) => input.position && findNearest(io, input.position)),
    },
  });
}

export function connectRestaurant({ restaurant, order }: Flows): void {
  order.on('cart.updated', (news) => restaurant.send({ type: 'order.changed', store: news.order.restaurant }));
  recentOrders.watch(() => restaurant.send({ type: 'memory.changed' }));
}
