import createClient from 'openapi-fetch';
import type { paths as CampaignPaths } from '../domain/generated/campaign-api.ts';
import type { paths as OrderPaths } from '../domain/generated/order-api.ts';
import type { SiteConfig } from '../domain/site-config.ts';

export interface Credentials {
  accessToken: string;
  cardNumber?: string;
}

export interface Transport {
  /** What relative API addresses are resolved against. */
  origin: string;
  fetch(url: string, init: RequestInit): Promise<Response>;
}

export type Api = ReturnType<typeof createApi>;

// The catalog is the same for everybody: asking without a token keeps it cacheable, and never waits for a refresh.
const PUBLIC_PATH = /\/(restaurants|menuitems)\//;

export function createApi(config: SiteConfig, transport: Transport) {
  let findCredentials = async (): Promise<Credentials | undefined> => undefined;

  async function send(request: Request, url = new URL(request.url)) {
    const body = request.method === 'GET' ? undefined : (await request.text()) || undefined;
    const { method, headers, signal, keepalive } = request;
    return transport.fetch(url.href, { method, headers, body, signal, keepalive });
  }

  async function sendToOrderApi(request: Request) {
    const url = new URL(request.url);
    const member = PUBLIC_PATH.test(url.pathname) ? undefined : await findCredentials();
    const parameters = {
      key: config.apiKey,
      provider_env: config.providerEnvironment,
      guest_id: member?.cardNumber,
      merchant_id: config.merchantId,
      provider: config.merchantId && 'px',
    };
    for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
    if (member) request.headers.set('authorization', `Bearer ${member.accessToken}`);
    return send(request, url);
  }

  const absolute = (url: string) => new URL(url, transport.origin).href;
  return {
    order: createClient<OrderPaths>({ baseUrl: absolute(config.orderApiUrl), fetch: sendToOrderApi }),
    campaign: createClient<CampaignPaths>({
      baseUrl: absolute(config.campaignApiUrl),
      fetch: (request) => send(request),
    }),
    /** A path on the Forecourt server as a full address. */
    absolute,
    /** Names where a member's credentials come from; they are asked for before each order call. */
    authorizeWith(find: typeof findCredentials) {
      findCredentials = find;
    },
  };
}
