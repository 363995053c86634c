import { useEffect, useId, useReducer } from 'react';
import { flushSync } from 'react-dom';

/** What the diner did to a rendered control before the page's code ran, and how that left it. */
export interface EarlyInput {
  target: HTMLElement;
  state: { checked: boolean } | { value: string };
}

declare global {
  interface Window {
    /** Set by the starter script, for as long as it holds input back. */
    forecourtEarly?: { inputs: EarlyInput[]; stopHolding(): void };
  }
}

/** A handler that needs only the control, so it serves an event and early input alike. */
export type ControlHandler<Control> = (input: { target: Control }) => void;

const handlers = new Map<string | undefined, (target: HTMLElement) => void>();
let hasStarted = false;

/**
 * The order matters, so nothing is delivered until React has adopted every control that was used, and a
 * dialog that came ahead of its chart has been closed or taken over.
 */
export function deliverWhenAdopted(): void {
  const early = window.forecourtEarly;
  if (!early || !hasStarted || document.querySelector('[data-ahead][open]')) return;
  if (early.inputs.some(({ target }) => target.isConnected && !handlers.has(target.dataset.early))) return;
  early.stopHolding();
  for (const { target, state } of early.inputs) {
    if (!target.isConnected || target.matches(':disabled')) continue;
    // Each is drawn before the next, whose handler may count on it.
    flushSync(() => handlers.get(target.dataset.early)?.(Object.assign(target, state)));
  }
  delete window.forecourtEarly;
  handlers.clear();
  if (early.inputs.length > 0) dispatchEvent(new Event('forecourt:tapped'));
}

/** Called once the charts run. */
export function deliverEarlyInput(): void {
  hasStarted = true;
  deliverWhenAdopted();
}

/** Gives the attribute for controls that the server renders. Their early input then reaches `handle`. */
export function useEarlyInput<Control extends HTMLElement = HTMLInputElement>(
  handle: ControlHandler<Control>,
): { 'data-early': string } {
  const id = useId();
  // A change that is refused alters no state, and the control still has to show that state again.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!window.forecourtEarly) return;
    handlers.set(id, (target) => {
      handle({ target: target as Control });
      redraw();
    });
    queueMicrotask(deliverWhenAdopted);
    return () => queueMicrotask(deliverWhenAdopted);
  });
  return { 'data-early': id };
}
