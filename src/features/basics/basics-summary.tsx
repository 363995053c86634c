import { basicsFault, basicsOf, describeTime, handoffLabel, handoffOf } from '../../domain/order-basics.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import type { BasicsProps } from './basics-flow.ts';
import styles from './basics.module.css';
import { HANDOFF_ICONS } from './handoff-icons.ts';

/** Its frame is drawn before the cart is known, so that the menu below does not jump. */
export function BasicsSummary({ store, snapshot, send }: BasicsProps) {
  const { links } = useRuntime();
  const { order, confirmed } = snapshot.context;
  if (!order || !confirmed) {
    return (
      <div className={styles.summary} aria-hidden="true">
        <span className={styles.emblem}>
          <Icon name="bag" />
        </span>
        <Skeleton />
      </div>
    );
  }

  const handoff = handoffOf(basicsOf(order));
  const fault = basicsFault(order);
  const destination = handoff === 'delivery' && (order.location?.formatted_address ?? order.address);
  return (
    <section className={styles.summary} aria-label="Order details">
      <span className={styles.emblem}>
        <Icon name={HANDOFF_ICONS[handoff]} />
      </span>
      <div className={styles.facts}>
        <p className={styles.headline}>
          {handoffLabel(store, handoff)} · {describeTime(order)}
        </p>
        <p className={fault ? styles.lapsed : styles.place}>
          {fault ?? (destination ? `To ${destination}` : `${store.address}, ${store.city}`)}
        </p>
      </div>
      <a
        className={styles.change}
        href={links.checkout(order.id)}
        aria-haspopup="dialog"
        onClick={(event) => {
          event.preventDefault();
          send({ type: 'basics.reopened' });
        }}
      >
        Change your Order
      </a>
    </section>
  );
}
