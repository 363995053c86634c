import type { ShopFact } from '../domain/telemetry/facts.ts';
import { funnelEvents } from '../domain/telemetry/funnel.ts';
import { marketingMessage } from '../domain/telemetry/marketing.ts';
import type { SiteConfig } from '../domain/site/site-config.ts';
import { isRepeatedPurchase, pushToDataLayer } from '../platform/analytics.ts';
import { connectBraze } from '../platform/braze.ts';

/** Hands each fact to analytics and to marketing. Contact details go to marketing alone. */
export function startTracking({ telemetry }: SiteConfig, mayTrack: () => boolean) {
  const tellMarketing = connectBraze(telemetry, mayTrack);
  return (fact: ShopFact) => {
    const events = funnelEvents(fact);
    if (events.some(isRepeatedPurchase)) return;
    const message = marketingMessage(fact, telemetry.subscriptionGroupId);
    if (message) tellMarketing(message);
    events.forEach(pushToDataLayer);
  };
}
