import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';

const LATENCY_MS = 30;
const DELAY_MS = 2500;

/** What can become of a request. One that is overtaken reaches the server late; a slow reply reaches the page late. */
export const FATES = ['arrives', 'is overtaken', 'has a slow reply', 'loses its reply', 'is dropped', 'gets a 503'];

/**
 * What the tabs of one browser share: storage, locks, a clock and a network. No timer fires and no request moves
 * unless the walk says so, which is what lets a failure replay.
 */
export function createBrowser(origin: string) {
  const stored: Record<string, string> = {};
  const windows = new Set<any>();
  const timers = new Set<any>();
  let exchanges: any[] = [];
  let locks: any[] = [];

  function schedule(window, run, delay = 0, every = false) {
    const timer = { window, run, delay, every, at: Date.now() + delay };
    if (windows.has(window)) timers.add(timer);
    return timer;
  }

  function storage(window, data: Record<string, string>) {
    function change(key, value?) {
      if (!windows.has(window) || data[key] === value) return;
      if (value === undefined) Reflect.deleteProperty(data, key);
      else data[key] = value;
      for (const other of data === stored ? windows : [])
        if (other !== window) schedule(other, () => other.fire('storage', { key }));
    }
    const methods = { getItem: (key) => data[key] ?? null, setItem: change, removeItem: (key) => change(key) };
    return new Proxy(data, { get: (_, name) => methods[name] });
  }

  function keepLocks(isKept) {
    locks = locks.filter(isKept);
    for (const lock of locks) {
      if (lock.isHeld || locks.find(({ name }) => name === lock.name) !== lock) continue;
      lock.isHeld = true;
      schedule(lock.window, () => lock.task().finally(() => keepLocks((other) => other !== lock)));
    }
  }

  function openWindow(address: string, session: Record<string, string>, navigate: (address: string) => void) {
    const listeners = new Map<string, Set<any>>();
    const events = {
      addEventListener: (type, listener) => listeners.set(type, (listeners.get(type) ?? new Set()).add(listener)),
      removeEventListener: (type, listener) => listeners.get(type)?.delete(listener),
    };
    const leave = (href) => schedule(window, () => navigate(href));
    const window: any = {
      ...events,
      fire: (type, event = {}) => [...(listeners.get(type) ?? [])].forEach((listener) => listener(event)),
      document: { ...events, cookie: '', visibilityState: 'visible' },
      location: Object.assign(new URL(address, origin), { assign: leave, replace: leave }),
      history: { replaceState: (_state, _title, url) => (window.location.href = url) },
      navigator: {
        permissions: { query: async () => ({ state: 'prompt' }) },
        locks: {
          async request(name, task) {
            if (windows.has(window)) locks.push({ name, task, window });
            keepLocks(() => true);
          },
        },
      },
      setTimeout: (run, delay) => schedule(window, run, delay),
      // A page yields with a message to itself, which has to be a task that `catchUp` knows of.
      MessageChannel: class {
        port1 = { onmessage: () => undefined, close: () => undefined };
        port2 = { postMessage: () => schedule(window, () => this.port1.onmessage(), 0) };
      },
      setInterval: (run, delay) => schedule(window, run, delay, true),
      clearTimeout: (timer) => timers.delete(timer),
      clearInterval: (timer) => timers.delete(timer),
      // A request that is given up, or whose page has gone, may still reach the server.
      fetch: (url, { signal, ...init }) =>
        new Promise((resolve, reject) => {
          if (!windows.has(window)) return;
          if (signal.aborted) return reject(signal.reason);
          signal.addEventListener('abort', () => reject(signal.reason));
          exchanges.push({ url, init, window, resolve, reject });
        }),
      close() {
        windows.delete(window);
        for (const timer of timers) if (timer.window === window) timers.delete(timer);
        keepLocks((lock) => lock.window !== window);
      },
    };
    windows.add(window);
    return Object.assign(window, { localStorage: storage(window, stored), sessionStorage: storage(window, session) });
  }

  const nextTimer = () => [...timers].reduce((first, timer) => (first?.at <= timer.at ? first : timer), undefined);

  /** Runs all that needs neither time nor the network. */
  async function catchUp() {
    for (;;) {
      await nextTurn();
      const timer = nextTimer();
      if (!timer || timer.at > Date.now()) return;
      if (timer.every) timer.at = Date.now() + timer.delay;
      else timers.delete(timer);
      timer.run();
    }
  }

  async function ask({ url, init }) {
    const reply = await fetch(url, init);
    return new Response((await reply.text()) || null, reply);
  }

  return {
    stored,
    openWindow,
    catchUp,
    isWaiting: () => exchanges.length > 0,
    /** Milliseconds until the next timer. */
    idleTime: () => (nextTimer()?.at ?? Infinity) - Date.now(),
    async wait(milliseconds) {
      vi.setSystemTime(Date.now() + milliseconds);
      await catchUp();
    },
    /** Settles the oldest request, and answers a line for the log. */
    async exchange(fate = 'arrives') {
      const [oldest, ...others] = exchanges;
      exchanges = others;
      vi.setSystemTime(Date.now() + LATENCY_MS);
      if (fate === 'gets a 503') oldest.reply ??= new Response('', { status: 503 });
      if (!['is dropped', 'is overtaken'].includes(fate)) oldest.reply ??= await ask(oldest);

      if (['is overtaken', 'has a slow reply'].includes(fate))
        timers.add({ at: Date.now() + DELAY_MS, run: () => exchanges.push(oldest) });
      else if (windows.has(oldest.window)) {
        if (['is dropped', 'loses its reply'].includes(fate)) oldest.reject(new TypeError('Failed to fetch'));
        else oldest.resolve(oldest.reply);
      }
      await catchUp();
      const path = new URL(oldest.url).pathname.replace(/^.*\/v1/, '');
      return `${oldest.window.name}: ${oldest.init.method ?? 'GET'} ${path} ${fate} ${oldest.reply?.status ?? ''}`;
    },
  };
}
