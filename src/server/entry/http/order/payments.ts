import type { Order, Placement } from '../../../../domain/generated/order-api.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import type { Services } from '../../../infra/services.ts';
import { openOrder } from '../../../modules/orders/access.ts';
import { askAboutAttempt } from '../../../workflows/ask-about-attempt.ts';
import { openPaymentSession } from '../../../workflows/open-payment-session.ts';
import { placeOrder } from '../../../workflows/place-order.ts';
import { presentOrder } from '../../../workflows/price-order.ts';
import type { OrderHandlers } from '../handlers.ts';
import { findMember } from '../member-token.ts';

/** The order stands whether or not it can be read, so a failure here must not look like the submit's. */
async function readPlaced(services: Services, { id, token }: Placement): Promise<Order | undefined> {
  try {
    return await presentOrder(services, await openOrder(services, id, { token }));
  } catch (error) {
    services.log.warn({ err: error }, 'a placed order could not be read');
    return undefined;
  }
}

export function paymentHandlers(
  services: Services,
): Pick<OrderHandlers, 'openPaymentSession' | 'submitOrder' | 'getAttempt' | 'abandonAttempt'> {
  return {
    async openPaymentSession(request) {
      const memberId = (await findMember(services, request))?.id;
      return openPaymentSession(services, request.params.id, { memberId, ip: request.ip });
    },

    async submitOrder(request, reply) {
      const key = request.headers['idempotency-key'];
      if (!key) throw new Refusal(400, 'idempotency_key_required', 'A submit needs an Idempotency-Key header.');
      const memberId = (await findMember(services, request))?.id;
      const placement = await placeOrder(services, {
        orderId: request.params.id,
        key,
        memberId,
        ip: request.ip,
        request: request.body,
      });
      if (request.query.expand !== 'order') return placement;
      // As for `getOrder`: the status page counts down from this.
      reply.header('date', new Date().toUTCString());
      return { ...placement, order: await readPlaced(services, placement) };
    },

    getAttempt: ({ params }) => askAboutAttempt(services, params.id, params.key),
    abandonAttempt: ({ params }) => askAboutAttempt(services, params.id, params.key, { abandons: true }),
  };
}
