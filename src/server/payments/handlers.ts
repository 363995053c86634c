import type { PaymentSession } from '../../domain/generated/order-api.ts';
import { Refusal } from '../../domain/refusal.ts';
import { findMember } from '../accounts/identity.ts';
import type { OrderHandlers } from '../http/handlers.ts';
import type { Limit } from '../http/limits.ts';
import { openCart } from '../orders/access.ts';
import type { Services } from '../services.ts';
import { attemptOutcome } from './attempt-answers.ts';
import { callerOf } from './decline-limits.ts';
import { requireGateway } from './shop-gateway.ts';
import { submitOrder } from './submit.ts';

// Each one costs an RSA signature, and lets its holder tokenize a card.
const SESSIONS: Limit = { name: 'payment-sessions', max: 120, seconds: 600 };

function walletOf({ settings }: Services): PaymentSession['wallet'] {
  const { wallet, gateway } = settings.payments;
  if (!wallet) return undefined;
  return {
    environment: gateway?.testMode ? 'TEST' : 'PRODUCTION',
    merchant_id: wallet.merchantId,
    merchant_name: wallet.merchantName ?? settings.site.chain.name,
  };
}

export function paymentHandlers(
  services: Services,
): Pick<OrderHandlers, 'openPaymentSession' | 'submitOrder' | 'getAttempt'> {
  return {
    async openPaymentSession(request) {
      await openCart(services, request.params.id, (await findMember(services, request))?.id);
      const gateway = requireGateway(services);
      await services.limits.take(SESSIONS, callerOf(request.ip));
      return { ...gateway.openSession(), wallet: walletOf(services) };
    },

    async submitOrder(request) {
      const key = request.headers['idempotency-key'];
      if (!key) throw new Refusal(400, 'idempotency_key_required', 'A submit needs an Idempotency-Key header.');
      const memberId = (await findMember(services, request))?.id;
      return submitOrder(services, {
        orderId: request.params.id,
        key,
        memberId,
        ip: request.ip,
        request: request.body,
      });
    },

    getAttempt: ({ params }) => attemptOutcome(services, params.id, params.key),
  };
}
