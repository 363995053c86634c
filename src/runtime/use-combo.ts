import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useCallback, useEffect } from 'react';
import type { Actor, SnapshotFrom } from 'xstate';
import type { comboMachine } from '../../machines/combo.ts';
import { menuItemQuery } from '../api/catalog-queries.ts';
import type { MenuItem } from '../domain/generated/order-api.ts';
import { isPartlySoldOut } from '../domain/menu/item-kind.ts';
import { useRuntime } from './context.ts';
import { useDueTime } from './use-menu.ts';
import { useStepAddress } from './use-step-address.ts';

type ComboRef = Actor<typeof comboMachine>;

/** As the diner counts: the first slot is 1, and the overview is 0. */
const stepNumber = (snapshot: SnapshotFrom<ComboRef>): number =>
  snapshot.hasTag('slot') ? snapshot.context.step + 1 : 0;

export function useComboAddress(combo: ComboRef, storeId: string, stepInAddress: string | undefined): void {
  const request = useCallback(
    (wanted: number) => {
      if (combo.getSnapshot().status !== 'active') return undefined;
      combo.send({ type: 'step.requested', step: wanted > 0 ? wanted - 1 : undefined });
      return stepNumber(combo.getSnapshot());
    },
    [combo],
  );
  useStepAddress({ storeId, stepInAddress, step: useSelector(combo, stepNumber), request });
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
