import { useEffect, useRef, type RefObject } from 'react';

/** Each new step starts at the top of the page, with the focus on its heading. */
export function useStepFocus(step: number | 'overview'): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    body.current?.querySelector('h2')?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [step]);
  return body;
}
