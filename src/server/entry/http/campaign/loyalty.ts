import { Refusal } from '../../../../domain/refusal.ts';
import { networkOf } from '../../../infra/network.ts';
import type { Services } from '../../../infra/services.ts';
import { digestRequest, forgiveRepeat } from '../../../modules/members/finished-requests.ts';
import { issueGrant, logIn, logOut, refreshSession } from '../../../workflows/log-in.ts';
import { register } from '../../../workflows/register-member.ts';
import { confirmReset, requestReset } from '../../../workflows/reset-password.ts';
import { updateProfile } from '../../../workflows/update-profile.ts';
import type { CampaignHandlers } from '../handlers.ts';
import { requireMember } from '../member-token.ts';

const DONE = { success: true };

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
    register: ({ body, headers, ip }) =>
      register(services, body, networkOf(ip), headers['idempotency-key']).then((id) => ({ ...DONE, id })),
    requestReset: ({ body, ip }) => requestReset(services, body.email, networkOf(ip)).then(() => DONE),
    confirmReset({ body, headers, ip }) {
      const digest = digestRequest(headers['idempotency-key'], body.code);
      return confirmReset(services, body, networkOf(ip), digest)
        .catch((error: unknown) => forgiveRepeat(services, digest, error))
        .then(() => DONE, withErrorMessage);
    },
    async requestGrant(request) {
      const member = await requireMember(services, request, request.body?.access_token);
      return { grant: await issueGrant(services, member) };
    },
    async updateProfile(request) {
      const member = await requireMember(services, request, request.body.access_token);
      const digest = digestRequest(request.headers['idempotency-key'], member.id);
      return updateProfile(services, member, request.body, networkOf(request.ip), digest)
        .catch((error: unknown) => forgiveRepeat(services, digest, error))
        .then(() => DONE);
    },
  };
}
