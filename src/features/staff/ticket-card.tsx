import { formatPhone } from '../../domain/contact.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import type { Ticket } from '../../domain/generated/staff-api.ts';
import { formatDollars } from '../../domain/pricing/money.ts';
import { handoverLabel, isOverdue, statedTime, storeClock } from '../../domain/fulfilment/order-progress.ts';
import { currentRefunds, failedRefunds } from '../../domain/fulfilment/refund-status.ts';
import { countdownLabel } from '../../domain/fulfilment/ticket-labels.ts';
import { isAtCurb, isUnseen, laneOf } from '../../domain/fulfilment/tickets.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { useBoard } from './board-context.ts';
import { TicketActions } from './ticket-actions.tsx';
import { TicketBody } from './ticket-body.tsx';
import styles from './ticket.module.css';

function iconOf({ type, curbside }: Order): IconName {
  if (type === 'delivery') return 'truck';
  return curbside === 'true' ? 'car' : 'bag';
}

function Due({ ticket, now }: { ticket: Ticket; now: number }) {
  const { order, start_timestamp, history } = ticket;
  const { tz } = order.restaurant;
  const due = order.due_timestamp ?? start_timestamp;
  const lane = laneOf(ticket, now);
  const lines = (): [string, string] => {
    if (lane === 'scheduled') return [statedTime(tz, due, now), `start at ${storeClock(tz, start_timestamp)}`];
    if (lane === 'finished') {
      const end = history.findLast(({ event }) => event === `order.${order.status_code}`)?.timestamp ?? due;
      return [order.status_code === 'completed' ? 'Completed' : 'Cancelled', statedTime(tz, end, now)];
    }
    if (lane === 'ready')
      return [order.status_code === 'ready' ? 'Waiting' : 'On its way', `due ${storeClock(tz, due)}`];
    return [countdownLabel(due, now), `${order.delayed ? 'moved to' : 'due'} ${storeClock(tz, due)}`];
  };
  const [main, detail] = lines();
  return (
    <p className={styles.due}>
      <strong>{main}</strong> {detail}
    </p>
  );
}

function Refunds({ ticket }: { ticket: Ticket }) {
  const { now, busy, give } = useBoard();
  const { order, history } = ticket;
  const failed = failedRefunds(order, history);
  const button = (kind: 'retryRefund' | 'settleRefund', refundId: string, label: string) => (
    <Button variant="secondary" size="small" busy={busy} onClick={() => give({ kind, orderId: order.id, refundId })}>
      {label}
    </Button>
  );
  const words = { pending: 'is being refunded', succeeded: 'refunded', failed: 'paid back another way' };
  return currentRefunds(order).map((refund) =>
    failed.some(({ id }) => id === refund.id) ? (
      <Alert key={refund.id} kind="error" title={`The refund of ${formatDollars(refund.amount)} failed.`}>
        <span className={styles.remedies}>
          {button('retryRefund', refund.id, 'Try again')}
          {laneOf(ticket, now) === 'finished' && button('settleRefund', refund.id, 'Paid another way')}
        </span>
      </Alert>
    ) : (
      <p key={refund.id} className={styles.aside}>
        {formatDollars(refund.amount)} {words[refund.state]}
      </p>
    ),
  );
}

export function TicketCard({ ticket }: { ticket: Ticket }) {
  const { now } = useBoard();
  const { order } = ticket;
  return (
    <article
      className={styles.ticket}
      aria-label={`Order ${order.short_id}`}
      data-unseen={isUnseen(ticket, now)}
      data-late={isOverdue(order, now)}
    >
      <div className={styles.head}>
        <div>
          <h3>#{order.short_id}</h3>
          <p>
            <Icon name={iconOf(order)} /> {handoverLabel(order)}
          </p>
        </div>
        <Due ticket={ticket} now={now} />
      </div>
      {isAtCurb(ticket, now) && (
        <p className={styles.outside}>
          <Icon name="car" /> Outside since {storeClock(order.restaurant.tz, order.arrived_timestamp ?? 0)}
        </p>
      )}
      <div className={styles.content}>
        {order.customer && (
          <p className={styles.customer}>
            <strong>{order.customer.fullName}</strong> <span>{formatPhone(order.customer.phone)}</span>
          </p>
        )}
        <TicketBody order={order} />
        {order.cancel_reason && <p className={styles.aside}>{order.cancel_reason}</p>}
        <Refunds ticket={ticket} />
        <TicketActions ticket={ticket} />
      </div>
    </article>
  );
}
