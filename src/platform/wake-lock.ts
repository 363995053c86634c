/** Keeps the screen on where the browser can. It takes the lock back whenever the page is hidden. */
export function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request() {
    if (!document.hidden && 'wakeLock' in navigator) lock = navigator.wakeLock.request().catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
