import { useState, type MouseEvent } from 'react';
import { fulfilmentOf } from '../../../machines/fulfilment.ts';
import { fulfilmentFacts } from '../../domain/fulfilment/fulfilment-facts.ts';
import type { StaffStep, Ticket } from '../../domain/generated/staff-api.ts';
import { storeClock } from '../../domain/fulfilment/order-progress.ts';
import { historyLabel } from '../../domain/fulfilment/ticket-labels.ts';
import { laneOf } from '../../domain/fulfilment/tickets.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useBoard } from './board-context.ts';
import { usePrintTicket } from './printed-ticket.tsx';
import styles from './ticket.module.css';

const chartOf = ({ order, acknowledged }: Ticket) =>
  fulfilmentOf(order.status_code, { ...fulfilmentFacts(order), acknowledged });

function NextSteps({ ticket }: { ticket: Ticket }) {
  const { now, busy, give, ask } = useBoard();
  const chart = chartOf(ticket);
  // Acknowledged ahead of its time, an order would surface without a sound.
  const isEarly = laneOf(ticket, now) === 'scheduled';
  const take = (step: StaffStep['step']) => () => give({ kind: 'step', orderId: ticket.order.id, step: { step } });
  const needsCheck = !chart.can({ type: 'staff.complete', idChecked: false });
  const steps = [
    {
      shown: !isEarly && chart.can({ type: 'staff.acknowledge' }),
      label: 'Acknowledge',
      minor: true,
      run: take('acknowledge'),
    },
    {
      shown: chart.can({ type: 'staff.start' }),
      label: isEarly ? 'Start early' : 'Start',
      minor: isEarly,
      run: take('start'),
    },
    { shown: chart.can({ type: 'staff.ready' }), label: 'Mark ready', run: take('ready') },
    { shown: chart.can({ type: 'staff.dispatch' }), label: 'Send out', run: take('dispatch') },
    {
      shown: chart.can({ type: 'staff.complete', idChecked: true }),
      label: chart.context.delivery ? 'Mark delivered' : 'Hand over',
      run: needsCheck ? () => ask({ kind: 'checkId', ticket }) : take('complete'),
    },
  ];
  // The second half of a double tap would land on the ticket that has moved up into this one's place.
  const once = (run: () => void) => (event?: MouseEvent) => (event?.detail ?? 1) < 2 && run();
  return steps
    .filter(({ shown }) => shown)
    .map(({ label, minor, run }) => (
      <Button
        key={label}
        size="large"
        variant={minor ? 'secondary' : 'primary'}
        aria-disabled={busy || undefined}
        onClick={once(run)}
      >
        {label}
      </Button>
    ));
}

function Exceptions({ ticket }: { ticket: Ticket }) {
  const { ask } = useBoard();
  const chart = chartOf(ticket);
  const questions = [
    { kind: 'delay', label: 'Delay', shown: chart.can({ type: 'staff.delay', dueAt: 0 }) },
    {
      kind: 'refund',
      label: 'Refund items',
      shown: chart.can({ type: 'staff.refund' }) && ticket.refundable.length > 0,
    },
    { kind: 'noShow', label: 'No-show', shown: chart.can({ type: 'staff.noShow' }) },
    { kind: 'cancel', label: 'Cancel order', shown: chart.can({ type: 'staff.cancel', reason: 'any' }) },
  ] as const;
  return questions
    .filter(({ shown }) => shown)
    .map(({ kind, label }) => (
      <Button
        key={kind}
        size="small"
        variant={kind === 'cancel' ? 'danger' : 'secondary'}
        onClick={() => ask({ kind, ticket })}
      >
        {label}
      </Button>
    ));
}

/** The `fulfilment` chart says which buttons an order has. */
export function TicketActions({ ticket }: { ticket: Ticket }) {
  const print = usePrintTicket();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className={styles.steps}>
        <NextSteps ticket={ticket} />
      </div>
      <div className={styles.tools}>
        <Button
          variant="quiet"
          size="small"
          icon={isOpen ? 'minus' : 'plus'}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          More
        </Button>
        <IconButton icon="print" label="Print ticket" onClick={() => print(ticket.order)} />
      </div>
      {isOpen && (
        <>
          <div className={styles.remedies}>
            <Exceptions ticket={ticket} />
          </div>
          <ol className={styles.history} aria-label="History">
            {ticket.history.map((entry, index) => (
              <li key={index}>
                {storeClock(ticket.order.restaurant.tz, entry.timestamp)}: {historyLabel(entry)}
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
