import createClient, { type Client, type Middleware } from 'openapi-fetch';
import type { AuthRecord } from '../domain/accounts/auth-record.ts';
import type { paths as CampaignPaths } from '../domain/generated/campaign-api.ts';
import type { paths as OrderPaths } from '../domain/generated/order-api.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';

/** Calls `send` with the member's login, or with none, and answers with the reply that stands. */
type Authorize = (send: (auth: AuthRecord | undefined) => Promise<Response>) => Promise<Response>;

export interface Transport {
  /** What relative API addresses are resolved against. */
  origin: string;
  fetch(url: string, init: RequestInit): Promise<Response>;
}

export type Api = ReturnType<typeof createApi>;

// The catalog is the same for everybody: asking without a token keeps it cacheable, and never waits for a refresh.
const PUBLIC_PATH = /\/(restaurants|menuitems)\//;

/** A request that can be sent twice. Reading its body back would make it wait for the next frame. */
class Call extends Request {
  readonly init: RequestInit;

  constructor(url: RequestInfo | URL, given?: RequestInit) {
    super(url, given);
    const { method, headers, signal, keepalive } = this;
    this.init = { method, headers, signal, keepalive, body: given?.body };
  }
}

export function createApi(config: SiteConfig, transport: Transport, observer?: Middleware) {
  let authorize: Authorize = (send) => send(undefined);

  function orderCall({ url, init }: Call, member: AuthRecord | undefined) {
    const address = new URL(url);
    const parameters = {
      key: config.apiKey,
      provider_env: config.providerEnvironment,
      guest_id: member?.printedCardNumber,
      merchant_id: config.merchantId,
      provider: config.merchantId && 'px',
    };
    for (const [name, value] of Object.entries(parameters)) if (value) address.searchParams.set(name, value);
    const headers = new Headers(init.headers);
    if (member) headers.set('authorization', `Bearer ${member.access_token}`);
    return transport.fetch(address.href, { ...init, headers });
  }

  const sendToOrderApi = (call: Call) =>
    PUBLIC_PATH.test(call.url) ? orderCall(call, undefined) : authorize((auth) => orderCall(call, auth));
  const sendPlainly = ({ url, init }: Call) => transport.fetch(url, init);

  const absolute = (url: string) => new URL(url, transport.origin).href;
  function clientOf<Paths extends object>(url: string, send = sendPlainly): Client<Paths> {
    const client = createClient<Paths>({ baseUrl: absolute(url), Request: Call, fetch: (call) => send(call as Call) });
    if (observer) client.use(observer);
    return client;
  }

  return {
    order: clientOf<OrderPaths>(config.orderApiUrl, sendToOrderApi),
    campaign: clientOf<CampaignPaths>(config.campaignApiUrl),
    /** A path on the Forecourt server as a full address. */
    absolute,
    /** Another client on the same transport. */
    clientOf,
    /** Until this is called, as on the server, every order call is a guest's. */
    authorizeWith(given: Authorize): void {
      authorize = given;
    },
  };
}
