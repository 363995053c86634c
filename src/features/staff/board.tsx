import { useSelector } from '@xstate/react';
import type { ComponentType } from 'react';
import type { StaffStore } from '../../domain/generated/staff-api.ts';
import { isUnseen } from '../../domain/fulfilment/tickets.ts';
import { connectBoard, provideBoard } from '../../runtime/board.ts';
import { useFlow, useTitle } from '../../runtime/context.ts';
import type { StaffSessionActor } from '../../runtime/staff-session.ts';
import { Skeleton } from '../../ui/skeleton.tsx';
import { BlockedPhones } from './blocked-phones.tsx';
import { BoardContext } from './board-context.ts';
import styles from './board.module.css';
import { Calls } from './calls.tsx';
import { Finished } from './finished.tsx';
import { Lanes } from './lanes.tsx';
import { Notices } from './notices.tsx';
import { TicketPrinter } from './printed-ticket.tsx';
import { Question } from './question.tsx';
import { Scheduled } from './scheduled.tsx';
import { Shelf } from './shelf.tsx';
import { TopBar } from './top-bar.tsx';
import type { View } from './views.ts';

const PANELS: Record<View, ComponentType> = {
  orders: Lanes,
  scheduled: Scheduled,
  finished: Finished,
  'sold-out': Shelf,
  blocked: BlockedPhones,
};

function Loading() {
  return (
    <div className={styles.lanes} aria-busy="true">
      <span className="fc-hidden">Loading orders</span>
      {[1, 2, 3].map((lane) => (
        <Skeleton key={lane} shape="block" className={styles.placeholder} />
      ))}
    </div>
  );
}

export function Board({ store, view, session }: { store: StaffStore; view: View; session: StaffSessionActor }) {
  const actor = useFlow(provideBoard, { storeId: store.id }, (board) => connectBoard(board, session));
  const unseen = useSelector(
    actor,
    ({ context }) => context.tickets?.filter((ticket) => isUnseen(ticket, context.now)).length,
  );
  const Panel = unseen === undefined ? Loading : PANELS[view];
  useTitle(unseen ? `(${unseen}) ${store.name}` : store.name);
  return (
    <BoardContext value={{ actor, store }}>
      <TicketPrinter>
        <div className={styles.board}>
          <TopBar view={view} session={session} />
          <div className={styles.pinned}>
            <Calls view={view} />
            <Notices view={view} session={session} />
          </div>
          <Panel />
          <Question />
        </div>
      </TicketPrinter>
    </BoardContext>
  );
}
