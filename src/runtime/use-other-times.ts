import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { otherTimesQuery } from '../api/other-times-query.ts';
import type { ServingPeriod } from '../domain/generated/order-api.ts';
import { dayLabel } from '../domain/time/clock-labels.ts';
import { useHydrated, useRuntime } from './context.ts';
import { basicsOnPage } from './order-basics.ts';
import { useDueTime, useStore } from './use-menu.ts';

interface OtherTimes {
  periods: ServingPeriod[];
  isLoading: boolean;
  hasFailed: boolean;
  /** The props of a button that opens the basics dialog on the period's next slot, where there is one. */
  offerFor: (period: ServingPeriod) => { children: string; onClick: () => void } | undefined;
}

const NO_PERIODS: ServingPeriod[] = [];

/** The items that the menu for the cart's due time leaves out, by their hours. */
export function useOtherTimes(storeId: string, enabled: boolean): OtherTimes {
  const runtime = useRuntime();
  const store = useStore(storeId).data;
  const isDelivery = useSelector(runtime.order, ({ context }) => context.order?.type === 'delivery');
  const type = useHydrated() && isDelivery ? 'delivery' : undefined;
  const query = otherTimesQuery(runtime.api, storeId, { ...useDueTime(), type });
  const { data, failureCount } = useQuery({ ...query, enabled });
  const isMissing = enabled && !data;

  return {
    periods: data?.periods ?? NO_PERIODS,
    isLoading: isMissing && failureCount === 0,
    hasFailed: isMissing && failureCount > 0,
    offerFor({ next }) {
      if (!next || !store?.accepting_orders) return undefined;
      const { order_date: date, eta } = next;
      return {
        children: `Order for ${dayLabel(date, store.today)} at ${eta}`,
        onClick: () => basicsOnPage.get(runtime)?.send({ type: 'time.proposed', date, eta }),
      };
    },
  };
}
