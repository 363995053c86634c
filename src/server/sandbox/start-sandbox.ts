import type { Settings } from '../settings.ts';

export async function startSandbox(settings: Settings) {
  return { payments: settings.payments, close: async () => undefined };
}
