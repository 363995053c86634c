import { useSelector } from '@xstate/react';
import { categoryAnchors } from '../../domain/menu/menu-filter.ts';
import { outsideHref } from '../../domain/site/links.ts';
import { ORDER_ONLINE } from '../../domain/stores/order-online.ts';
import { useRuntime } from '../../runtime/context.ts';
import { useProfile } from '../../runtime/profile.ts';
import { useMenu } from '../../runtime/use-menu.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Picture } from '../../ui/picture.tsx';
import styles from './mega-menu.module.css';

const TILES = 6;

interface MegaMenuProps {
  /** A host page's choice of store. Without one it is the diner's current store. */
  storeId?: string;
  onLeave?: () => void;
}

/** The first categories of the current store's menu, or the chain's brands until there is one, and the chain's pages. */
export function MegaMenu({ storeId: givenId, onLeave }: MegaMenuProps) {
  const { restaurant, links, config } = useRuntime();
  const current = useSelector(restaurant, ({ context }) => context.store);
  const storeId = givenId || (current?.id ?? '');
  const menu = (useMenu(storeId).data?.menu ?? []).slice(0, TILES);
  const anchors = categoryAnchors(menu);
  const isDefault = !storeId || menu.length === 0;

  const tiles = isDefault
    ? config.chain.brands.slice(0, TILES).map(({ label, filter, image }) => ({
        label,
        image,
        href: links.storesWith(filter ?? ORDER_ONLINE),
      }))
    : menu.map(({ name, items }) => ({
        label: name,
        image: items.find(({ images }) => images.length > 0)?.images[0],
        href: links.category(storeId, anchors.get(name)),
      }));

  const ownPages = [{ label: 'Your Orders', url: links.orders() }];
  if (useProfile().profile?.loyalty_programme) ownPages.push({ label: 'Your Rewards', url: links.auth('/rewards') });

  return (
    <div className={styles.mega}>
      <div hidden={tiles.length === 0}>
        <p className={styles.caption}>{isDefault ? 'Our brands' : 'On the menu'}</p>
        <ul className={styles.tiles} aria-label={isDefault ? 'Our brands' : 'On the menu'}>
          {tiles.map(({ label, image, href }) => (
            <li key={label}>
              <Link href={href} onClick={onLeave}>
                {image && <Picture src={image} eager />}
                <span className={styles.name}>{label}</span>
              </Link>
            </li>
          ))}
        </ul>
      </div>
      <div>
        <p className={styles.caption}>{`More from ${config.chain.name}`}</p>
        <ul className={styles.links} aria-label={`More from ${config.chain.name}`}>
          {[...config.chain.megaMenu, ...ownPages].map(({ label, url }) => (
            <li key={url}>
              <Link href={outsideHref(url)} onClick={onLeave}>
                {label} <Icon name="chevron-right" />
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
