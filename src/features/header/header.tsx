import type { ReactNode } from 'react';
import { useRuntime } from '../../runtime/context.ts';
import { useCurrentCart } from '../../runtime/use-cart.ts';
import { useKnownStore } from '../../runtime/use-known-store.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import styles from './header.module.css';
import { Logo } from './logo.tsx';
import { MegaMenuButton } from './mega-menu-button.tsx';

/** Its height is the same with and without an order, which only the browser knows of. */
export function Header({ account }: { account: ReactNode }) {
  const { links } = useRuntime();
  const cart = useCurrentCart();
  const store = useKnownStore();
  return (
    <header className={styles.header}>
      <div className={styles.strip}>
        <Link href={links.locator()} className={styles.place}>
          <Icon name="pin" />
          <span>{store?.name ?? 'Locations near you'}</span>
        </Link>
        {account}
      </div>
      <nav className={styles.bar} aria-label="Main">
        <Logo />
        <MegaMenuButton />
        {cart ? (
          <div key="ordering" className={styles.actions}>
            <ButtonLink href={links.store(cart.restaurant.id)} variant="quiet" size="small">
              Order Now
            </ButtonLink>
            <ButtonLink href={links.checkout(cart.id)} size="small" icon="bag" className={styles.cart}>
              Cart <span className={styles.count}>{cart.items}</span>
            </ButtonLink>
          </div>
        ) : (
          <div key="browsing" className={styles.actions}>
            <ButtonLink href={links.locator({ ordernow: 'true' })} size="small">
              Order Now
            </ButtonLink>
          </div>
        )}
      </nav>
    </header>
  );
}
