import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import type { Actor, SnapshotFrom } from 'xstate';
import type { comboMachine } from '../../machines/combo.ts';
import { menuItemQuery } from '../api/catalog-queries.ts';
import type { MenuItem } from '../domain/generated/order-api.ts';
import { isPartlySoldOut } from '../domain/menu/item-kind.ts';
import { useRuntime } from './context.ts';
import type { Runtime } from './runtime.ts';
import { useDueTime } from './use-menu.ts';

type ComboRef = Actor<typeof comboMachine>;

/** As the diner counts: the first slot is 1, and the overview is 0. */
const stepNumber = (snapshot: SnapshotFrom<ComboRef>): number =>
  snapshot.hasTag('slot') ? snapshot.context.step + 1 : 0;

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

/** Each step on is an entry in the history, so that the browser's Back button goes back one step. */
export function useStepAddress(combo: ComboRef, storeId: string, stepInAddress: string | undefined): void {
  const runtime = useRuntime();
  const step = useSelector(combo, stepNumber);
  const shown = useRef(step);
  useEffect(() => {
    if (step !== shown.current) showInAddress(runtime, storeId, step, step < shown.current);
    shown.current = step;
  }, [runtime, storeId, step]);

  // Back and Forward are requests like any other: the chart may refuse, and then the address is put right.
  useEffect(() => {
    const wanted = stepIn(addressOf(runtime, storeId));
    if (wanted === shown.current || combo.getSnapshot().status !== 'active') return;
    combo.send({ type: 'step.requested', step: wanted > 0 ? wanted - 1 : undefined });
    showInAddress(runtime, storeId, stepNumber(combo.getSnapshot()), true);
  }, [runtime, combo, storeId, stepInAddress]);
}

const justRead = (results: UseQueryResult<MenuItem>[]): MenuItem[] =>
  results.flatMap(({ data, isFetchedAfterMount }) => (data && isFetchedAfterMount ? data : []));

/** Reads a slot's item again while it is sold out, and the chosen ones after a refusal. */
export function useFreshChoices(combo: ComboRef, storeId: string): void {
  const { api } = useRuntime();
  const time = useDueTime();
  const { items, fills, refusal } = useSelector(combo, ({ context }) => context);
  const isInDoubt = (item: MenuItem): boolean =>
    isPartlySoldOut(item) || Boolean(refusal && fills.some((fill) => fill?.item.id === item.id));
  const fresh = useQueries({
    queries: items.filter(isInDoubt).map(({ id }) => ({ ...menuItemQuery(api, storeId, id, time), staleTime: 0 })),
    combine: justRead,
  });
  useEffect(() => {
    if (fresh.length > 0) combo.send({ type: 'choices.changed', items: fresh });
  }, [combo, fresh]);
}
