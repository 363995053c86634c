import type { EarlyInput } from '../ui/early-input.ts';

/**
 * The inline script of Forecourt's own pages. The server writes this function out as text, so it can use nothing
 * from outside itself. It asks for the page's code once the first screen is painted (unless the page has already), and
 * notes what the diner does until that code takes it (see `useEarlyInput`).
 */
export function startPage(): void {
  function loadCode() {
    const template = document.querySelector<HTMLTemplateElement>('template#forecourt-code');
    template?.replaceWith(document.importNode(template.content, true));
  }
  // A tab in the background is never painted.
  if (document.hidden || !PerformanceObserver.supportedEntryTypes.includes('paint')) loadCode();
  else new PerformanceObserver(loadCode).observe({ type: 'paint', buffered: true });
  setTimeout(loadCode, 1000);

  const inputs: EarlyInput[] = [];
  function hold(event: Event) {
    const target = event.target instanceof Element && event.target.closest<HTMLInputElement>('[data-early]');
    if (!target) return;
    // React may be listening already, and must not act on it as well. Nor may it count as the first tap yet,
    // whose downloads would hold up its answer.
    event.stopImmediatePropagation();
    if (event.type !== (target.matches('button') ? 'click' : 'input')) return;
    const { checked, value, type } = target;
    inputs.push({ target, state: ['checkbox', 'radio'].includes(type) ? { checked } : { value } });
  }
  const holding = new AbortController();
  for (const type of ['click', 'input', 'change'])
    addEventListener(type, hold, { capture: true, signal: holding.signal });
  window.forecourtEarly = { inputs, stopHolding: () => holding.abort() };
}
