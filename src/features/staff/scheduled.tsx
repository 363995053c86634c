import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { scheduledQuery } from '../../api/staff-calls.ts';
import { countScheduled, scheduledWith } from '../../domain/fulfilment/board-orders.ts';
import { useRuntime } from '../../runtime/context.ts';
import { EmptyState } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';
import styles from './board.module.css';
import { FIRST_SHOWN, ShowMore, TicketGrid } from './lanes.tsx';
import { QueryState } from './query-state.tsx';

/** The board holds only the orders that start soon. The others are fetched while this view is open. */
export function Scheduled(): ReactNode {
  const { api } = useRuntime();
  const { store, state, now } = useBoard();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const hasFarOff = state.context.farOffIds.length > 0;
  const query = useQuery({ ...scheduledQuery(api, store.id, limit), enabled: hasFarOff });
  const total = countScheduled(state.context, now);
  const shown = scheduledWith(state.context, query.data?.tickets ?? [], now).slice(0, limit);
  return (
    <div className={styles.panel}>
      <h2 className="fc-hidden">Scheduled orders</h2>
      {total === 0 ? (
        <EmptyState icon="calendar" title="Nothing is scheduled">
          An order for later waits here, and moves to New when it is time to make it.
        </EmptyState>
      ) : (
        <TicketGrid tickets={shown} />
      )}
      {hasFarOff && (!query.data || query.isPlaceholderData) ? (
        <QueryState query={query} />
      ) : (
        <ShowMore left={total - shown.length} onClick={() => setLimit(limit * 2)} />
      )}
    </div>
  );
}
