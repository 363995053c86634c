import { formatDollars } from '../../domain/pricing/money.ts';
import { amountDue } from '../../domain/pricing/order-total.ts';
import { countOf } from '../../domain/plural.ts';
import { useRuntime } from '../../runtime/context.ts';
import { useCart } from '../../runtime/use-cart.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import styles from './cart-bar.module.css';

/** Stays at the foot of the screen once the cart holds something. Goes last in the page. */
export function CartBar() {
  const { links } = useRuntime();
  const { order, count, pending } = useCart();
  if (count === 0) return null;
  // A tap that showed nothing until the cart arrived would be made again.
  if (!order) {
    return (
      <div className={styles.bar}>
        <Button busy size="large" block className={styles.link}>
          Adding {countOf(count, 'item')}
        </Button>
      </div>
    );
  }
  // Such a line may have left the menu too, as breakfast does when the order is moved to the afternoon.
  const problem = [...order.combos, ...order.items].find((line) => line.problem)?.problem;
  return (
    <div className={styles.bar}>
      {problem && (
        <Alert kind="warning" title="Check your cart." className={styles.problem}>
          {problem.display_message}
        </Alert>
      )}
      <ButtonLink href={links.checkout(order.id)} size="large" block icon="bag" className={styles.link}>
        <span className={styles.label}>View Cart · {countOf(count, 'item')}</span>{' '}
        {pending ? <Spinner /> : formatDollars(amountDue(order))}
      </ButtonLink>
    </div>
  );
}
