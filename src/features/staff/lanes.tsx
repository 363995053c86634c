import { useState, type ReactNode } from 'react';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import { isAtCurb, isUnseen, ticketsIn } from '../../domain/fulfilment/tickets.ts';
import { Button, PlainButton } from '../../ui/button.tsx';
import { useBoard } from './board-context.ts';
import styles from './board.module.css';
import { TicketCard } from './ticket-card.tsx';

const LANES = [
  { lane: 'new', title: 'New', empty: 'New orders appear here, with a sound.' },
  { lane: 'preparing', title: 'Preparing', empty: 'Nothing is being made.' },
  { lane: 'ready', title: 'Ready', empty: 'Nothing is waiting to go out.' },
] as const;

const cardOf = (ticket: Ticket) => <TicketCard key={ticket.order.id} ticket={ticket} />;

/** A long list is drawn this many at first, and doubles when asked. */
export const FIRST_SHOWN = 30;

export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  if (left <= 0) return null;
  return (
    <Button variant="secondary" onClick={onClick}>
      Show more ({left} left)
    </Button>
  );
}

function Lane({ lane, title, empty }: (typeof LANES)[number]): ReactNode {
  const { tickets, now } = useBoard();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const held = ticketsIn(lane, tickets, now);
  const shown = held.filter((ticket, index) => index < limit || isAtCurb(ticket, now));
  // The ticket that is sounding may be below the fold.
  const unseen = held.filter((ticket) => isUnseen(ticket, now)).length;
  return (
    <section id={`lane-${lane}`} className={styles.lane} aria-label={title}>
      <h2>
        {title} <span>{held.length}</span> {unseen > 0 && <small>{unseen} to acknowledge</small>}
      </h2>
      <div className={styles.pile}>
        {held.length > 0 ? shown.map(cardOf) : <p className={styles.empty}>{empty}</p>}
        <ShowMore left={held.length - shown.length} onClick={() => setLimit(limit * 2)} />
      </div>
    </section>
  );
}

/** On a phone the lanes lie one below another, and in a rush Ready is ten tickets down. */
function LaneJumps(): ReactNode {
  const { tickets, now } = useBoard();
  return (
    <div role="group" aria-label="Go to a lane" className={styles.jumps}>
      {LANES.map(({ lane, title }) => (
        <PlainButton key={lane} onClick={() => document.getElementById(`lane-${lane}`)?.scrollIntoView()}>
          {title} <span>{ticketsIn(lane, tickets, now).length}</span>
        </PlainButton>
      ))}
    </div>
  );
}

export function Lanes() {
  return (
    <div className={styles.lanes}>
      {LANES.map((lane) => (
        <Lane key={lane.lane} {...lane} />
      ))}
      <LaneJumps />
    </div>
  );
}

export function TicketGrid({ tickets }: { tickets: Ticket[] }) {
  return <div className={styles.grid}>{tickets.map(cardOf)}</div>;
}
