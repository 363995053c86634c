import { Refusal } from '../../domain/refusal.ts';
import { perShop, type Services } from '../services.ts';
import type { Gateway } from './gateway.ts';
import { spreedlyGateway } from './spreedly.ts';

const HOUR_MS = 3_600_000;

/** The one place that names a provider. Nothing, where the shop takes no cards. */
export const gatewayOf = perShop(({ settings, log }): Gateway | undefined => {
  const { gateway } = settings.payments;
  return gateway && spreedlyGateway(gateway, log);
});

export function requireGateway(services: Services): Gateway {
  const gateway = gatewayOf(services);
  if (!gateway) throw new Refusal(422, 'payment_type_not_allowed', 'This store does not take cards online.');
  return gateway;
}

/** When to ask again about a call made at `since`: soon at first, and ever more rarely. */
export function nextCheck({ settings }: Services, since: number): number {
  const now = Date.now();
  const soonest = Math.min(1000, settings.payments.patienceMs / 4);
  return now + Math.ceil(Math.min(HOUR_MS, Math.max(soonest, (now - since) / 4)));
}

/** Until then, a call that the gateway has no record of may still be on its way. */
export function isPatienceOver({ settings }: Services, since: number): boolean {
  return Date.now() - since >= settings.payments.patienceMs;
}
