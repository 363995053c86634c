import type { Logger } from 'pino';

/** Published after the link to other processes was down, or one of them died: whatever a subscriber holds may be stale. */
export const MESSAGES_MISSED = 'bus.missed';

/** Short messages that something changed. Publish after the commit; subscribers read the facts from the database. */
export interface Bus {
  publish(topic: string, text?: string): void;
  /** As `publish`, but this process does not hear it. */
  tellOthers(topic: string, text?: string): void;
  subscribe(topic: string, listener: (text: string) => unknown): () => void;
  close(): Promise<void>;
}

export function createLocalBus(log: Logger): Bus {
  const topics = new Map<string, Set<(text: string) => unknown>>();
  return {
    publish(topic, text = '') {
      for (const listener of [...(topics.get(topic) ?? [])]) {
        (async () => listener(text))().catch((err: unknown) => log.error({ err }, 'a bus listener failed'));
      }
    },
    tellOthers: () => undefined,
    subscribe(topic, listener) {
      const listeners = topics.get(topic) ?? new Set();
      topics.set(topic, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && listeners.size === 0) topics.delete(topic);
      };
    },
    close: async () => topics.clear(),
  };
}
