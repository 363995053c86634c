import type { Ticket } from '../../domain/generated/staff-api.ts';
import { isUnseen, ticketsIn } from '../../domain/fulfilment/tickets.ts';
import { EmptyState } from '../../ui/page.tsx';
import { useBoard } from './board-context.ts';
import styles from './board.module.css';
import { TicketCard } from './ticket-card.tsx';

const LANES = [
  { lane: 'new', title: 'New', empty: 'New orders appear here, with a sound.' },
  { lane: 'preparing', title: 'Preparing', empty: 'Nothing is being made.' },
  { lane: 'ready', title: 'Ready', empty: 'Nothing is waiting to go out.' },
] as const;

const cardOf = (ticket: Ticket) => <TicketCard key={ticket.order.id} ticket={ticket} />;

export function Lanes() {
  const { tickets, now } = useBoard();
  return (
    <div className={styles.lanes}>
      {LANES.map(({ lane, title, empty }) => {
        const held = ticketsIn(lane, tickets, now);
        // The ticket that is sounding may be below the fold.
        const unseen = held.filter((ticket) => isUnseen(ticket, now)).length;
        return (
          <section key={lane} className={styles.lane} aria-label={title}>
            <h2>
              {title} <span>{held.length}</span> {unseen > 0 && <small>{unseen} to acknowledge</small>}
            </h2>
            <div className={styles.pile}>
              {held.length > 0 ? held.map(cardOf) : <p className={styles.empty}>{empty}</p>}
            </div>
          </section>
        );
      })}
    </div>
  );
}

export function TicketGrid({ tickets }: { tickets: Ticket[] }) {
  return <div className={styles.grid}>{tickets.map(cardOf)}</div>;
}

export function Scheduled() {
  const { tickets, now } = useBoard();
  const scheduled = ticketsIn('scheduled', tickets, now);
  return (
    <div className={styles.panel}>
      <h2 className="fc-hidden">Scheduled orders</h2>
      {scheduled.length > 0 ? (
        <TicketGrid tickets={scheduled} />
      ) : (
        <EmptyState icon="calendar" title="Nothing is scheduled">
          An order for later waits here, and moves to New when it is time to make it.
        </EmptyState>
      )}
    </div>
  );
}
