import { expect } from '../fixtures.ts';

/** Holds the named requests until the test says what becomes of them. */
export async function holdRequests(context, requests: Record<string, RegExp>) {
  const held = new Map<string, any[]>();
  const answers = new Map<string, (route) => Promise<unknown>>();
  const freed = new Set<string>();

  function answer(name, reply) {
    // The page may have given the request up.
    const send = (route) => reply(route).catch(() => undefined);
    answers.set(name, send);
    return Promise.all((held.get(name)?.splice(0) ?? []).map(send));
  }

  await context.route('**/*', (route) => {
    const { pathname, search } = new URL(route.request().url());
    const line = `${route.request().method()} ${pathname}${search}`;
    const name = Object.keys(requests).find((each) => requests[each].test(line));
    if (!name || freed.has(name)) return route.continue();
    return answers.get(name)?.(route) ?? held.set(name, [...(held.get(name) ?? []), route]);
  });

  const pass = (name) => answer(name, (route) => route.continue());
  return {
    pass,
    drop: (name) => answer(name, (route) => route.abort()),
    loseReply: (name) => answer(name, (route) => route.fetch().then(() => route.abort())),
    reply: (name, status, body = {}) =>
      answer(name, (route) => route.fulfill({ status, contentType: 'application/json', body: JSON.stringify(body) })),
    /** Leaves the one that is held unanswered for good. */
    swallow: (name) => expect.poll(() => held.get(name)?.splice(0).length).toBe(1),
    /** Passes these for the rest of the path. */
    free: (name) => (freed.add(name), pass(name)),
    holdAgain: () => answers.clear(),
  };
}

/** Stops the clock for timers of a second or more, which only the test moves. The short ones keep pages drawing. */
export async function stopClock(context, shop) {
  await context.addInitScript(() => {
    const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = window;
    Object.assign(window, { realTimers: { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } });
  });
  const now = Date.now() + shop.clockShift;
  await context.clock.install({ time: now - 600_000 });
  await context.clock.pauseAt(now);
  await context.addInitScript(() => {
    const { realTimers: real, setTimeout: setStopped, clearTimeout: clearStopped }: any = window;
    const stopped = new Set();
    Object.assign(window, real, {
      setTimeout(run, delay = 0, ...rest) {
        if (delay < 1000) return real.setTimeout.call(window, run, delay, ...rest);
        const id = setStopped(run, delay, ...rest);
        stopped.add(id);
        return id;
      },
      clearTimeout: (id) => (stopped.delete(id) ? clearStopped(id) : real.clearTimeout.call(window, id)),
    });
  });
}

/** The built site has no hook for tests, so its actors are noted as XState's constructor names them. */
export function noteActors(context) {
  return context.addInitScript(() => {
    const { actors } = Object.assign(window, { actors: [] as unknown[] });
    Object.defineProperty(Object.prototype, 'sessionId', {
      configurable: true,
      set(value) {
        Object.defineProperty(this, 'sessionId', { value, writable: true, enumerable: true, configurable: true });
        actors.push(this);
      },
    });
  });
}

/** The state of the page's newest actor of that chart, and its ports at work. */
export function liveChart(page, id) {
  return page.evaluate((id) => {
    const snapshot = (window as any).actors.findLast(({ logic }) => logic?.id === id)?.getSnapshot();
    const working = Object.values<any>(snapshot?.children ?? {}).filter(
      (port) => port?.getSnapshot().status === 'active',
    );
    return { state: snapshot?.value, ports: working.map(({ src }) => src).sort() };
  }, id);
}

/** With the clock stopped, toasts and the lost-connection banner would stay in the way. */
export function clearNotices(page) {
  return page.evaluate(() => {
    for (const button of document.querySelectorAll<HTMLElement>('[role=log] button')) button.click();
    if (document.querySelector('[data-connection-banner]')) dispatchEvent(new Event('online'));
  });
}
