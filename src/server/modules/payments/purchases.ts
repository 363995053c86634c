// What the gateway says of a purchase, as an event of the `paymentAttempt` chart.
import type { AttemptEvent } from '../../../../machines/payment-attempt.ts';
import type { Order, Store } from '../../../domain/generated/order-api.ts';
import { brandProblem } from '../../../domain/paying/card.ts';
import { toDollars } from '../../../domain/pricing/money.ts';
import type { Environment } from '../../../domain/site/site-config.ts';
import type { Services } from '../../infra/services.ts';
import { requireGateway, type GatewayTransaction } from './gateway.ts';
import type { AttemptRow } from './tables.ts';

/** The order that a purchase is for. */
interface Sale {
  store: Store;
  dueAt: number;
}

/** A purchase's outcome, or why there is none. `askedAt` is from before the call. */
export type Finding = { askedAt: number } & (GatewayTransaction | { state: 'failed' | 'missing' | 'unreachable' });

/** Asks the gateway's record about an attempt. It never charges. */
export async function findPurchase({ gateway }: Services, attempt: AttemptRow): Promise<Finding> {
  const askedAt = Date.now();
  const history = await gateway?.history(attempt.card_token ?? '');
  const purchase = history?.find(({ kind, reference }) => kind === 'purchase' && reference === attempt.id);
  return { askedAt, ...(purchase ?? { state: history ? 'missing' : 'unreachable' }) };
}

/** Charges the card, once. Where the reply leaves the outcome open, the gateway's record is asked. */
export async function chargeCard(services: Services, attempt: AttemptRow, order: Order, ip: string): Promise<Finding> {
  const outcome = await requireGateway(services).purchase({
    cardToken: attempt.card_token ?? '',
    cents: attempt.cents,
    reference: attempt.id,
    description: `Online order, ${order.restaurant.name}`,
    email: order.customer?.email ?? '',
    ip,
  });
  if (outcome.state === 'unknown') return findPurchase(services, attempt);
  return { askedAt: attempt.started_at, ...(outcome.id === undefined ? { state: 'failed' } : outcome) };
}

function cardProblem(
  { onTestGateway, brand }: GatewayTransaction,
  store: Store,
  environment: Environment,
): string | undefined {
  return onTestGateway && environment === 'production'
    ? 'Test cards are not accepted'
    : brandProblem(brand, store.cards);
}

/** `sale` is missing once the attempt has let go of its cart. */
export function purchaseEvent(
  { settings }: Services,
  attempt: AttemptRow,
  finding: Finding,
  sale?: Sale,
): AttemptEvent {
  const waitedMs = finding.askedAt - attempt.started_at;
  switch (finding.state) {
    case 'approved':
      return {
        type: 'purchase.approved',
        purchaseId: finding.id,
        payment: {
          type: 'cc',
          amount: toDollars(attempt.cents),
          card_type: finding.brand,
          last_four: finding.lastFour,
        },
        waitedMs: Date.now() - attempt.started_at,
        isPastDue: Date.now() > (sale?.dueAt ?? 0),
        cardProblem: sale && cardProblem(finding, sale.store, settings.environment),
      };
    case 'declined':
    case 'failed':
      return { type: `purchase.${finding.state}` };
    case 'unknown':
      return { type: 'purchase.undecided', purchaseId: finding.id, waitedMs };
    case 'missing':
      return { type: 'purchase.missing', waitedMs };
    case 'unreachable':
      return { type: 'gateway.unreachable', waitedMs };
  }
}
