import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import { statedTime } from '../../domain/fulfilment/order-progress.ts';
import { hasFailedRefund, isAtCurb, isPaused, isUnseen } from '../../domain/fulfilment/tickets.ts';
import { useRuntime } from '../../runtime/context.ts';
import type { StaffSessionActor } from '../../runtime/staff-session.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { useBoard } from './board-context.ts';
import styles from './board.module.css';
import { boardUrl, type View } from './views.ts';

const NUMBERS_NAMED = 6;

function numbersOf(tickets: Ticket[]): string {
  const named = tickets.slice(0, NUMBERS_NAMED).map(({ order }) => `#${order.short_id}`);
  return named.join(', ') + (tickets.length > NUMBERS_NAMED ? ` and ${tickets.length - NUMBERS_NAMED} more` : '');
}

function Notice({
  kind,
  action,
  children,
}: {
  kind: 'error' | 'warning' | 'info';
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className={styles.notice} data-kind={kind}>
      <p role={kind === 'error' ? 'alert' : 'status'}>{children}</p>
      {action}
    </div>
  );
}

/** What needs attention, whichever view is open. */
export function Notices({ view, session }: { view: View; session: StaffSessionActor }) {
  const { links } = useRuntime();
  const { actor, store, state, tickets, now, busy, give } = useBoard();
  const { pause, question, refusal } = state.context;
  const signOutRefusal = useSelector(session, ({ context }) => context.refusal);
  const unseen = tickets.filter((ticket) => isUnseen(ticket, now));
  const outside = tickets.filter((ticket) => isAtCurb(ticket, now));
  const failed = tickets.filter(hasFailedRefund);

  const button = (label: string, onClick: () => void) => (
    <Button variant="secondary" size="small" busy={busy} onClick={onClick}>
      {label}
    </Button>
  );
  const linkTo = (target: View, label: string) =>
    target !== view && (
      <ButtonLink variant="secondary" size="small" href={boardUrl(links, store.id, target)}>
        {label}
      </ButtonLink>
    );
  const calls = [
    unseen.length > 0 && `New: ${numbersOf(unseen)}.`,
    outside.length > 0 && `Waiting outside: ${numbersOf(outside)}.`,
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <div>
      {state.hasTag('offline') && (
        <Notice kind="error">
          The board is offline, so new orders can't appear. It catches up once it reconnects.
        </Notice>
      )}
      {refusal && !question && (
        <Notice kind="error" action={button('Dismiss', () => actor.send({ type: 'refusal.dismissed' }))}>
          {refusal.message}
        </Notice>
      )}
      {signOutRefusal && <Notice kind="error">You are still signed in. {signOutRefusal.message}</Notice>}
      {failed.length > 0 && (
        <Notice kind="warning" action={linkTo('finished', 'See refunds')}>
          A refund failed: {numbersOf(failed)}.
        </Notice>
      )}
      {isPaused(pause, now) && (
        <Notice kind="warning" action={button('Resume now', () => give({ kind: 'resume' }))}>
          Online ordering is paused. It resumes: {statedTime(store.tz, pause.until_timestamp ?? 0, now)}.
        </Notice>
      )}
      {view === 'orders' ? (
        <p role="status" className="fc-hidden">
          {calls}
        </p>
      ) : (
        calls && (
          <Notice kind="info" action={linkTo('orders', 'See orders')}>
            {calls}
          </Notice>
        )
      )}
    </div>
  );
}
