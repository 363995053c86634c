import { useSelector } from '@xstate/react';
import { countScheduled } from '../../domain/fulfilment/board-orders.ts';
import { storeClock } from '../../domain/fulfilment/order-progress.ts';
import { isPaused, laneOf } from '../../domain/fulfilment/tickets.ts';
import { useSound } from '../../runtime/board.ts';
import { useRuntime } from '../../runtime/context.ts';
import type { StaffSessionActor } from '../../runtime/staff-session.ts';
import { PlainButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { useBoard } from './board-context.ts';
import styles from './top-bar.module.css';
import { boardUrl, VIEWS, type View } from './views.ts';

const LINK_LABELS = { live: 'Live', connecting: 'Connecting', offline: 'Offline' };

function Tabs({ current }: { current: View }) {
  const { links } = useRuntime();
  const { store, state, tickets, now } = useBoard();
  const counts: Partial<Record<View, number>> = {
    orders: tickets.filter((ticket) => ['new', 'preparing', 'ready'].includes(laneOf(ticket, now))).length,
    scheduled: countScheduled(state.context, now),
  };
  return (
    <nav className={styles.tabs} aria-label="Board">
      {(Object.keys(VIEWS) as View[]).map((view) => (
        <Link key={view} href={boardUrl(links, store.id, view)} aria-current={view === current ? 'page' : undefined}>
          {VIEWS[view]} {Boolean(counts[view]) && <span className={styles.count}>{counts[view]}</span>}
        </Link>
      ))}
    </nav>
  );
}

export function TopBar({ view, session }: { view: View; session: StaffSessionActor }) {
  const { links } = useRuntime();
  const { store, state, now, ask } = useBoard();
  const hasOtherStores = useSelector(session, ({ context }) => (context.staff?.stores.length ?? 0) > 1);
  const sound = useSound();
  const link = (['live', 'connecting'] as const).find((tag) => state.hasTag(tag)) ?? 'offline';
  return (
    <div className={styles.bar}>
      <div className={styles.row}>
        <h1>{store.name}</h1>
        <p className={styles.link} data-link={link}>
          {LINK_LABELS[link]}
        </p>
        <p className={styles.clock}>{state.context.tickets && storeClock(store.tz, now / 1000)}</p>
        <button type="button" className={styles.tool} onClick={sound.test}>
          Test sound
        </button>
        {hasOtherStores && (
          <Link href={links.staff()} className={styles.tool}>
            Change store
          </Link>
        )}
        <button type="button" className={styles.tool} onClick={() => session.send({ type: 'signOut.requested' })}>
          Sign out
        </button>
      </div>
      <div className={styles.row}>
        <Tabs current={view} />
        {!sound.isOn && (
          // Any tap turns the sound on; this is something to tap.
          <button type="button" className={styles.silent}>
            <Icon name="bell" /> Turn sound on
          </button>
        )}
        {!isPaused(state.context.pause, now) && (
          <PlainButton className={styles.pause} onClick={() => ask({ kind: 'pause' })}>
            <Icon name="clock" /> Pause ordering
          </PlainButton>
        )}
      </div>
    </div>
  );
}
