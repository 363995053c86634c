/** How far apart the clocks of two machines that share a database may be. */
const SKEW_MS = 5000;

/**
 * The latest that a stored time can be, if it was meant for `waitMs` from now at most. A later one was written before
 * the clock was stepped back, and waiting for it would add the step to the wait.
 */
export function latestPlausible(now: number, waitMs = 0): number {
  return now + waitMs + SKEW_MS;
}
