import type { FulfilmentEvent } from '../../../../../machines/fulfilment.ts';
import type { operations, Order } from '../../../../domain/generated/order-api.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import { DINER } from '../../../../domain/events/shop-events.ts';
import type { Services } from '../../../infra/services.ts';
import { ORDER_CHANGED, readOrderChange } from '../../../modules/notices/live-updates.ts';
import { openOrder } from '../../../modules/orders/access.ts';
import { isForgotten } from '../../../modules/orders/former-members.ts';
import { orderNotFound } from '../../../modules/orders/refusals.ts';
import { moveOrder } from '../../../workflows/move-order.ts';
import { readTicket } from '../../../workflows/read-tickets.ts';
import type { ApiRequest, OrderHandlers } from '../handlers.ts';
import { findMember } from '../member-token.ts';
import { broadcast, countFollowers, eventText, follow } from '../streams.ts';

type DinerRequest = ApiRequest<operations['cancelOrder']>;

const MAX_TRACKERS_AN_ORDER = 50;

const channelOf = (orderId: string) => `order ${orderId}`;

export function trackerHandlers(
  services: Services,
): Pick<OrderHandlers, 'followOrder' | 'announceArrival' | 'cancelOrder'> {
  async function openPlaced(request: DinerRequest) {
    const member = await findMember(services, request);
    const stored = await openOrder(services, request.params.id, { memberId: member?.id, token: request.query.token });
    if (stored.status === 'open') throw new Refusal(409, 'order_not_placed', 'This order has not been placed yet.');
    return stored;
  }

  /** A failure ends the order's streams, which must not outlast the account that it belonged to. */
  async function readOrder(storeId: string, orderId: string): Promise<Order> {
    const { order } = await readTicket(services, storeId, orderId);
    if (isForgotten(order)) throw orderNotFound();
    return order;
  }

  async function ask(request: DinerRequest, event: FulfilmentEvent) {
    const { id, storeId } = await openPlaced(request);
    await moveOrder(services, DINER, { storeId, orderId: id }, event);
    return readOrder(storeId, id);
  }

  services.bus.subscribe(ORDER_CHANGED, (text) => {
    const { orderId, storeId } = readOrderChange(text);
    broadcast(services, channelOf(orderId), async () => eventText(await readOrder(storeId, orderId)));
  });

  return {
    async followOrder(request, reply) {
      const { id, storeId } = await openPlaced(request);
      if (services.settings.rateLimits && countFollowers(services, channelOf(id)) >= MAX_TRACKERS_AN_ORDER) {
        throw new Refusal(429, 'rate_limited', 'This order is open in too many places.', { retry_after: 30 });
      }
      // Read again once the stream is listening, or a change in between would be lost.
      return follow(services, channelOf(id), reply, { opening: async () => eventText(await readOrder(storeId, id)) });
    },
    announceArrival: (request) => ask(request, { type: 'diner.arrive' }),
    cancelOrder: (request) => ask(request, { type: 'diner.cancel' }),
  };
}
