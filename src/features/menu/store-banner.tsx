import type { MenuCategory, Store } from '../../domain/generated/order-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import styles from './banner.module.css';

const PLATES = 3;

export function BannerSkeleton() {
  return <Skeleton className={styles.placeholder} />;
}

/** The store's name, place and hours, beside a few pictures from its menu. */
export function StoreBanner({ store, menu }: { store: Store; menu: MenuCategory[] }) {
  const pictures = [...new Set(menu.flatMap(({ items }) => items[0]?.images[0] ?? []))].slice(0, PLATES);
  const { links } = useRuntime();
  return (
    <div className={styles.banner}>
      <div className={styles.text}>
        <h1 tabIndex={-1}>{store.name}</h1>
        <p className={styles.facts}>
          <span className={styles.status} data-open={store.open_now || undefined}>
            {store.open_label}
          </span>{' '}
          <Link href={links.location(store.id)}>
            <Icon name="pin" /> {[store.address, store.city, store.state].filter(Boolean).join(', ')}
          </Link>
        </p>
      </div>
      <div className={styles.plates}>
        {pictures.map((picture, place) => (
          <Picture key={place} src={picture} className={styles.plate} />
        ))}
      </div>
    </div>
  );
}
