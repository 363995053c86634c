import { Refusal } from '../../domain/refusal.ts';
import type { CampaignHandlers, OrderHandlers } from '../http/handlers.ts';
import { networkOf } from '../http/network.ts';
import type { Services } from '../services.ts';
import { requireMember } from './identity.ts';
import { deleteMember, exportMember, orderHistory } from './member-data.ts';
import { presentProfile, register, updateProfile } from './members.ts';
import { confirmReset, requestReset } from './resets.ts';
import { issueGrant, logIn, logOut, refreshSession } from './sessions.ts';

const DONE = { success: true };

export function accountHandlers(
  services: Services,
): Pick<OrderHandlers, 'getAccount' | 'getAccountOrders' | 'getAccountData' | 'deleteAccount'> {
  return {
    getAccount: async (request) => presentProfile(await requireMember(services, request)),
    getAccountOrders: async (request) =>
      orderHistory(services, await requireMember(services, request), request.query.page),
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

/** Clients of `confirm` read a refusal's sentence from `errorMessage`. */
function withErrorMessage(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw new Refusal(error.status, error.code, error.message, { ...error.details, errorMessage: error.message });
}

export function loyaltyHandlers(
  services: Services,
): Pick<
  CampaignHandlers,
  'login' | 'refresh' | 'logout' | 'requestGrant' | 'register' | 'updateProfile' | 'requestReset' | 'confirmReset'
> {
  return {
    login: ({ body, ip }) => logIn(services, { email: body.username, password: body.password, ip: networkOf(ip) }),
    refresh: ({ body, headers }) => refreshSession(services, body.refresh_token, headers['idempotency-key']),
    logout: ({ body }) => logOut(services, body.refresh_token).then(() => DONE),
    register: ({ body, ip }) => register(services, body, networkOf(ip)).then((id) => ({ ...DONE, id })),
    requestReset: ({ body, ip }) => requestReset(services, body.email, networkOf(ip)).then(() => DONE),
    confirmReset: ({ body, ip }) => confirmReset(services, body, networkOf(ip)).then(() => DONE, withErrorMessage),
    async requestGrant(request) {
      const member = await requireMember(services, request, request.body?.access_token);
      return { grant: await issueGrant(services, member) };
    },
    async updateProfile(request) {
      const member = await requireMember(services, request, request.body.access_token);
      await updateProfile(services, member, request.body, networkOf(request.ip));
      return DONE;
    },
  };
}
