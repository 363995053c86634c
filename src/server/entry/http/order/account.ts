import { networkOf } from '../../../infra/network.ts';
import type { Services } from '../../../infra/services.ts';
import { presentProfile } from '../../../modules/members/members.ts';
import { claimOrders } from '../../../workflows/claim-orders.ts';
import { deleteMember } from '../../../workflows/delete-member.ts';
import { exportMember, orderHistory } from '../../../workflows/read-member-data.ts';
import type { OrderHandlers } from '../handlers.ts';
import { requireMember } from '../member-token.ts';

export function accountHandlers(
  services: Services,
): Pick<OrderHandlers, 'getAccount' | 'getAccountOrders' | 'claimOrders' | 'getAccountData' | 'deleteAccount'> {
  return {
    getAccount: async (request) => presentProfile(await requireMember(services, request)),
    getAccountOrders: async (request) =>
      orderHistory(services, await requireMember(services, request), request.query.page),
    claimOrders: async (request) => ({
      claimed: await claimOrders(services, await requireMember(services, request), request.body.orders),
    }),
    getAccountData: async (request) => exportMember(services, await requireMember(services, request)),
    async deleteAccount(request) {
      await deleteMember(
        services,
        await requireMember(services, request),
        request.body.current_password,
        networkOf(request.ip),
      );
      return { deleted: true };
    },
  };
}
