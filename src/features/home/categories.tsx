import type { ReactNode } from 'react';
import type { HomePage } from '../../domain/generated/campaign-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './home.module.css';
import { Section, type WayToOrder } from './section.tsx';

/** In pictures where most categories have one, and otherwise in words. */
export function Categories({ categories, storeId, orderHref }: Pick<HomePage, 'categories'> & WayToOrder): ReactNode {
  const { links } = useRuntime();
  const pictured = categories.filter(({ image }) => image);
  const hasPictures = pictured.length > categories.length / 2;
  return (
    <Section title="On the menu" more={{ label: 'Full menu', href: orderHref }}>
      <ul className={hasPictures ? styles.tiles : styles.courses}>
        {(hasPictures ? pictured : categories).map(({ name, anchor, image, examples }) => (
          <li key={anchor}>
            <Link
              href={storeId ? links.category(storeId, anchor) : orderHref}
              className={hasPictures ? undefined : styles.card}
            >
              {hasPictures && <Picture src={image} className={styles.plate} />}
              <h3>{name}</h3>
              {!hasPictures && <p>{examples.join(' · ')}</p>}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
