import { createContext, useCallback, useContext, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { formatPhone } from '../../domain/contact.ts';
import type { Order } from '../../domain/generated/order-api.ts';
import { datedTime, handoverLabel, placedTimestamp } from '../../domain/fulfilment/order-progress.ts';
import { OrderTotals } from '../../ui/order-totals.tsx';
import styles from './printed-ticket.module.css';
import { TicketBody } from './ticket-body.tsx';

const PrintTicket = createContext<(order: Order) => void>(() => undefined);

export const usePrintTicket = () => useContext(PrintTicket);

function PrintedTicket({ order }: { order: Order }) {
  const { restaurant: store, customer, due_timestamp = 0 } = order;
  return (
    <section className={styles.paper} aria-label="Printed ticket">
      <div className={styles.head}>
        <p>{store.name}</p>
        <p className={styles.number}>#{order.short_id}</p>
        <p className={styles.way}>{order.status_code === 'cancelled' ? 'Cancelled' : handoverLabel(order)}</p>
        <strong>Due {datedTime(store.tz, due_timestamp)}</strong>
        <p>{customer && `${customer.fullName} · ${formatPhone(customer.phone)}`}</p>
      </div>
      <TicketBody order={order} />
      <OrderTotals order={order} />
      <p>Placed {datedTime(store.tz, placedTimestamp(order))}</p>
    </section>
  );
}

/** On paper, the ticket last asked for replaces the board. It stays, since a tablet prints after `print` has returned. */
export function TicketPrinter({ children }: { children: ReactNode }) {
  const [order, setOrder] = useState<Order>();
  const print = useCallback((wanted: Order) => {
    flushSync(() => setOrder(wanted));
    window.print();
  }, []);
  return (
    <PrintTicket value={print}>
      <div className={order && styles.screenOnly}>{children}</div>
      {order && <PrintedTicket order={order} />}
    </PrintTicket>
  );
}
