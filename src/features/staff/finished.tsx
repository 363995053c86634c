import { useQuery } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { ticketSearchQuery } from '../../api/staff-calls.ts';
import { freshest, hasFailedRefund, ticketsIn } from '../../domain/fulfilment/tickets.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { EmptyState } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';
import boardStyles from './board.module.css';
import { TicketGrid } from './lanes.tsx';
import styles from './panels.module.css';
import { QueryState } from './query-state.tsx';

function Matches({ search }: { search: string }) {
  const { api } = useRuntime();
  const { store, tickets } = useBoard();
  const query = useQuery(ticketSearchQuery(api, store.id, search));
  if (!query.data) return <QueryState query={query} />;
  if (query.data.tickets.length === 0) return <EmptyState icon="search" title={`No order matches “${search}”`} />;
  return <TicketGrid tickets={query.data.tickets.map((found) => freshest(tickets, found))} />;
}

function Latest() {
  const { tickets, now } = useBoard();
  const latest = [...new Set([...tickets.filter(hasFailedRefund), ...ticketsIn('finished', tickets, now)])];
  return latest.length > 0 ? (
    <TicketGrid tickets={latest} />
  ) : (
    <EmptyState icon="receipt" title="No finished orders yet" />
  );
}

export function Finished() {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    setSearch(typed.trim());
  }

  return (
    <div className={boardStyles.panel}>
      <h2 className="fc-hidden">Finished orders</h2>
      <form role="search" className={styles.inline} onSubmit={submit}>
        <Field
          label="Find any order by number, reference, name or phone"
          type="search"
          maxLength={100}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            if (!target.value) setSearch('');
          }}
        />
        <Button type="submit" variant="secondary" size="large" icon="search">
          Search
        </Button>
      </form>
      {search ? <Matches search={search} /> : <Latest />}
    </div>
  );
}
