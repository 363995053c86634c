import { useEffect, useRef } from 'react';
import { useRuntime } from './context.ts';
import type { Runtime } from './runtime.ts';

const stepIn = (address: URL): number => Number(address.searchParams.get('step')) || 0;
const addressOf = ({ navigation, links }: Runtime, storeId: string): URL =>
  navigation.addressOfIsland(links.store(storeId));

function showInAddress(runtime: Runtime, storeId: string, step: number, replace: boolean): void {
  const address = addressOf(runtime, storeId);
  if (stepIn(address) === step) return;
  if (step > 0) address.searchParams.set('step', String(step));
  else address.searchParams.delete('step');
  runtime.navigate(address.href, { replace });
}

interface Steps {
  storeId: string;
  stepInAddress: string | undefined;
  /** The step on screen. The address leaves out step 0. */
  step: number;
  /** Asks the chart for a step, and answers with the one that it is then on, or with nothing once it has ended. */
  request: (step: number) => number | undefined;
}

/** Each step on is an entry in the history, so that the browser's Back button goes back one step. */
export function useStepAddress({ storeId, stepInAddress, step, request }: Steps): void {
  const runtime = useRuntime();
  const shown = useRef(step);
  useEffect(() => {
    if (step !== shown.current) showInAddress(runtime, storeId, step, step < shown.current);
    shown.current = step;
  }, [runtime, storeId, step]);

  // Back and Forward are requests like any other: the chart may refuse, and then the address is put right.
  useEffect(() => {
    const wanted = stepIn(addressOf(runtime, storeId));
    const reached = wanted === shown.current ? undefined : request(wanted);
    if (reached !== undefined) showInAddress(runtime, storeId, reached, true);
  }, [runtime, request, storeId, stepInAddress]);
}
