import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { GateInput } from '../../../machines/account-gate.ts';
import { connectAccountGate, provideAccountGate } from '../../runtime/account-gate.ts';
import { useFlow } from '../../runtime/context.ts';
import { useMember } from '../../runtime/use-session.ts';

/** Runs an account screen's gate, and answers whether the screen is for this diner. */
export function useGate(screen: GateInput['screen'], redirect?: string): boolean {
  const { status } = useMember();
  const gate = useFlow(provideAccountGate, { screen, status, redirect }, connectAccountGate);
  useEffect(() => {
    const { context, status: life } = gate.getSnapshot();
    if (life === 'active' && context.status !== status) gate.send({ type: 'session.changed', status });
  }, [gate, status]);
  return useSelector(gate, (state) => state.matches({ watching: 'admitted' }));
}
