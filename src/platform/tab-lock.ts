/** What one tab writes to storage takes a moment to show in the next, and the lock can get there first. */
const HANDOVER_MS = 200;

/** Runs the task while no other tab runs one of that name. Plain HTTP has no locks, and there it just runs. */
export function withTabLock<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const run = () => task().then(resolve, reject);
    if (!('locks' in navigator)) return void run();
    navigator.locks
      .request(`forecourt:${name}`, () => run().then(() => new Promise((release) => setTimeout(release, HANDOVER_MS))))
      // A browser that blocks storage refuses locks too. WebKit also fails a held one when its page is left.
      .catch((error: Error) => (error.name === 'SecurityError' ? run() : reject(error)));
  });
}
