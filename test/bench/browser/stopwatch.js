// Times a wait inside the page, also where the tap loads another. A control is `{ css, text }`, with `text` a pattern.

/** Runs at the start of every page. The wait that is being timed is kept in the tab's storage. */
function installStopwatch() {
  if (window !== top) return;
  // The last is a menu that is kept behind an item.
  const UNUSABLE = ':disabled,[aria-disabled],[inert],[style*="display: none"]';
  const find = ({ css, text = '' }) =>
    [...document.querySelectorAll(css)].find(
      (control) => new RegExp(text).test(control.textContent) && !control.closest(UNUSABLE),
    );

  function look() {
    const { until, tappedAt } = JSON.parse(sessionStorage.stopwatch ?? '{}');
    if (!tappedAt || !document.documentElement.matches('[data-forecourt-ready]') || !find(until)) return;
    delete sessionStorage.stopwatch;
    const afterPaint = () => globalThis.reportWait(performance.timeOrigin + performance.now() - tappedAt);
    requestAnimationFrame(() => scheduler.postTask(afterPaint, { priority: 'user-blocking' }));
  }

  function start({ timeStamp }) {
    if (!sessionStorage.stopwatch) return;
    const tappedAt = performance.timeOrigin + timeStamp;
    sessionStorage.stopwatch = JSON.stringify({ tappedAt, ...JSON.parse(sessionStorage.stopwatch) });
  }

  addEventListener('pointerup', start, { capture: true });
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  globalThis.findUsable = find;
}

function middleOf(wanted) {
  const control = globalThis.findUsable(wanted);
  if (!control) throw new Error(`Nothing can be tapped at ${JSON.stringify(wanted)}.`);
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export async function holdStopwatch(page) {
  let report;
  await page.exposeFunction('reportWait', (wait) => report(wait));
  await page.addInitScript(installStopwatch);
  return {
    /** Scrolls to a control. */
    aimAt: (control) => page.evaluate(middleOf, control),
    /** From the lift of the finger to the end of the frame in which `until` can be used. */
    async timeTap(control, until) {
      const point = await page.evaluate(middleOf, control);
      await page.evaluate((text) => (sessionStorage.stopwatch = text), JSON.stringify({ until }));
      const reported = new Promise((resolve, reject) => {
        report = resolve;
        setTimeout(() => reject(new Error(`${JSON.stringify(until)} never came.`)), 30_000).unref();
      });
      await page.touchscreen.tap(...point);
      return reported;
    },
  };
}
