import type { Attempt } from '../domain/generated/order-api.ts';
import { leavesKeyOpen } from '../domain/paying/payment.ts';
import { asRefusal, noReply } from '../domain/refusal.ts';

/**
 * The payment forgets a refused key, so a refusal must hold for every tab that shares it. Asking closes a key that is
 * still unused. Where another tab has got through with it, or nobody answers, the outcome is unknown instead.
 */
export async function confirmRefusal(error: unknown, askAboutKey: () => Promise<Attempt>): Promise<never> {
  if (!leavesKeyOpen(asRefusal(error))) throw error;
  const state = (await askAboutKey().catch(() => undefined))?.state ?? 'pending';
  throw state === 'pending' || state === 'placed' ? noReply() : error;
}
