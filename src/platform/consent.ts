declare global {
  interface Window {
    /** A host page sets this, and dispatches `forecourt:consent` on the window after each change. */
    forecourtConsent?: boolean;
  }
}

const TASKS_HELD = 100;

export type Consent = ReturnType<typeof watchConsent>;

/** Holds tracking until the diner has answered, where the chain asks, and drops it on a no. */
export function watchConsent(isNeeded: boolean) {
  const answer = () => window.forecourtConsent ?? (isNeeded ? undefined : true);
  const held: (() => void)[] = [];

  function release() {
    if (answer() === undefined) return;
    for (const task of held.splice(0)) if (answer()) task();
  }
  addEventListener('forecourt:consent', release);

  return {
    isGiven: () => answer() === true,
    whenGiven(task: () => void) {
      if (held.length < TASKS_HELD) held.push(task);
      release();
    },
  };
}
