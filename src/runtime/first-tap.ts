/** The last is a tap from before the page's code, once that has been delivered. */
const TAPS = ['click', 'keyup', 'forecourt:tapped'];
const PAUSE_MS = 2000;

/** Calls `listener` once the diner's first tap or key has been answered on screen. It may be called again. */
export function afterFirstTap(listener: () => void): void {
  const afterPaint = () => requestAnimationFrame(() => setTimeout(listener));
  for (const type of TAPS) addEventListener(type, afterPaint, { once: true, capture: true });
}

/** For heavy work that no screen waits for: calls `listener` whenever the diner has tapped or typed, and then rests. */
export function atEachPause(listener: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(listener, PAUSE_MS);
  }
  for (const type of TAPS) addEventListener(type, wait, true);
  addEventListener('scroll', () => timer && wait());
}
