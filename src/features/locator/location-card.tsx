import { useSelector } from '@xstate/react';
import { memo, useId } from 'react';
import type { StoreLocation } from '../../domain/generated/campaign-api.ts';
import { useRuntime } from '../../runtime/context.ts';
import type { LocatorFlow } from '../../runtime/locator.ts';
import { ButtonLink, PlainButton } from '../../ui/button.tsx';
import { BrandIcons } from './brand-icons.tsx';
import styles from './card.module.css';
import { OpenLabel, PhoneLink } from './store-facts.tsx';

function distanceText({ distance = 0, address }: StoreLocation): string {
  const miles = distance < 99.95 ? distance.toFixed(1) : Math.round(distance).toLocaleString('en-US');
  return `${address.approximate ? 'about ' : ''}${miles} mi`;
}

/** A closed store's hours already say why it has no order link. */
function orderingLabel({ can_order, opening_status, pause_label }: StoreLocation): string | undefined {
  return !can_order && opening_status === 'open' ? 'Not taking online orders' : pause_label;
}

/** Each card listens for its own highlight, so a hover redraws two cards however long the list. */
export const LocationCard = memo(function LocationCard({
  locator,
  location,
}: {
  locator: LocatorFlow;
  location: StoreLocation;
}) {
  const { id } = location;
  const { links } = useRuntime();
  const isSelected = useSelector(locator, ({ context }) => context.selectedId === id);
  const isHovered = useSelector(locator, ({ context }) => context.hoveredId === id);
  const titleId = useId();
  const ordering = orderingLabel(location);
  const enter = () => locator.send({ type: 'store.hovered', id });
  const leave = () => locator.send({ type: 'store.hovered' });

  return (
    <li
      className={styles.card}
      data-id={id}
      data-selected={isSelected || undefined}
      data-hovered={isHovered || undefined}
      onPointerEnter={enter}
      onPointerLeave={leave}
    >
      <div className={styles.head}>
        <h2 id={titleId}>
          <PlainButton
            aria-pressed={isSelected}
            onFocus={enter}
            onBlur={leave}
            onClick={() => locator.send({ type: 'store.selected', id, on: 'card' })}
          >
            {location.title}
          </PlainButton>
        </h2>
        {location.distance !== undefined && <span className={styles.distance}>{distanceText(location)}</span>}
      </div>
      <OpenLabel store={location} />
      {ordering && <p className={styles.status}>{ordering}</p>}
      <address className={styles.address}>{location.address_formatted}</address>
      <div className={styles.row}>
        <PhoneLink phone={location.phone} />
        <BrandIcons types={location.types} />
      </div>
      <div className={styles.links}>
        <ButtonLink variant="secondary" size="small" href={links.location(id)} aria-describedby={titleId}>
          More Info
        </ButtonLink>
        {location.can_order && (
          <ButtonLink size="small" href={links.store(id)} aria-describedby={titleId}>
            {location.pause_label ? 'View Menu' : 'Order Online'}
          </ButtonLink>
        )}
      </div>
    </li>
  );
});
