import { useSelector } from '@xstate/react';
import { useCallback } from 'react';
import type { SnapshotFrom } from 'xstate';
import { needsDetails } from '../domain/menu/deal-steps.ts';
import type { DealRef } from './deal.ts';
import { useStepAddress } from './use-step-address.ts';

/** The details stay on screen while they are saved. */
export const showsDetails = (snapshot: SnapshotFrom<DealRef>): boolean =>
  snapshot.hasTag('busy') ? needsDetails(snapshot.context) : snapshot.matches({ filling: 'configuring' });

/** Each unit has two screens: its item, and then that item's details. */
const screenNumber = (snapshot: SnapshotFrom<DealRef>): number =>
  snapshot.context.at * 2 + Number(showsDetails(snapshot));

/** Keeps the address in step with the screen, and answers with the screen's number. */
export function useDealAddress(deal: DealRef, storeId: string, stepInAddress: string | undefined): number {
  const step = useSelector(deal, screenNumber);
  const request = useCallback(
    (wanted: number) => {
      if (deal.getSnapshot().status !== 'active') return undefined;
      deal.send({ type: 'step.requested', at: Math.floor(wanted / 2), details: wanted % 2 === 1 });
      return screenNumber(deal.getSnapshot());
    },
    [deal],
  );
  useStepAddress({ storeId, stepInAddress, step, request });
  return step;
}
