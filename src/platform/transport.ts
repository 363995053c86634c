import * as v from 'valibot';
import { storedRecord } from './storage.ts';

const TIMEOUT_MS = 20_000;
// The gateway alone may take 70 s.
const SUBMIT_TIMEOUT_MS = 80_000;

const botProtectionDebug = storedRecord('bot-protection-debug', 1, v.boolean());

/** `fetch` that gives up on a silent server, and says of each call whether it had a reply. */
export function browserFetch(onReached: (reached: boolean) => void) {
  return async (url: string, init: RequestInit = {}): Promise<Response> => {
    const call = new AbortController();
    const giveUp = () => call.abort();
    const timer = setTimeout(giveUp, /\/submit(\?|$)/.test(url) ? SUBMIT_TIMEOUT_MS : TIMEOUT_MS);
    init.signal?.addEventListener('abort', giveUp);
    if (init.signal?.aborted) giveUp();
    try {
      const response = await fetch(url, { ...init, signal: call.signal });
      // A body can stall too.
      const text = await response.clone().text();
      onReached(true);
      if (response.status === 429 && botProtectionDebug.read()) console.info('Rate limit:', text);
      return response;
    } catch (error) {
      if (!init.signal?.aborted) onReached(false);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}
