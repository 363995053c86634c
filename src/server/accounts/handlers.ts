import type { CampaignHandlers, OrderHandlers } from '../http/handlers.ts';
import type { Services } from '../services.ts';

export function accountHandlers(
  _services: Services,
): Pick<OrderHandlers, 'getAccount' | 'getAccountOrders' | 'getAccountData' | 'deleteAccount'> {
  return {} as never;
}

export function loyaltyHandlers(
  _services: Services,
): Pick<
  CampaignHandlers,
  'login' | 'refresh' | 'logout' | 'requestGrant' | 'register' | 'updateProfile' | 'requestReset' | 'confirmReset'
> {
  return {} as never;
}
