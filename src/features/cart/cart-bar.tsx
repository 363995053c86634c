import { formatDollars } from '../../domain/pricing/money.ts';
import { amountDue } from '../../domain/pricing/order-total.ts';
import { countOf } from '../../domain/plural.ts';
import { useRuntime } from '../../runtime/context.ts';
import { useCart } from '../../runtime/use-cart.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import styles from './cart-bar.module.css';

/** Stays at the foot of the screen once the cart holds something. Goes last in the page. */
export function CartBar() {
  const { links } = useRuntime();
  const { order, count, pending } = useCart();
  if (!order || count === 0) return null;
  return (
    <div className={styles.bar}>
      <ButtonLink href={links.checkout(order.id)} size="large" block icon="bag" className={styles.link}>
        <span className={styles.label}>View Cart · {countOf(count, 'item')}</span>{' '}
        {pending ? <Spinner /> : formatDollars(amountDue(order))}
      </ButtonLink>
    </div>
  );
}
