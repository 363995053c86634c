import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { menuItemQuery } from '../../api/catalog-queries.ts';
import { isCombo } from '../../domain/menu/item-kind.ts';
import type { MenuItem, Store } from '../../domain/generated/order-api.ts';
import { useRuntime, useTitle } from '../../runtime/context.ts';
import { listedItem } from '../../runtime/item.ts';
import { menuUrl } from '../../runtime/menu-place.ts';
import { useDueTime, useStore } from '../../runtime/use-menu.ts';
import { Breadcrumbs } from '../../ui/breadcrumbs.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { LoadFailure } from '../../ui/load-failure.tsx';
import { Page } from '../../ui/page.tsx';
import { StillLoading } from '../../ui/still-loading.tsx';
import { ComboForm } from './combo-form.tsx';
import { ItemForm } from './item-form.tsx';
import { ItemSkeleton } from './item-frame.tsx';
import styles from './item.module.css';

interface ItemScreenProps {
  storeId: string;
  itemId: string;
  /** The cart's line or combo to edit. */
  edit: string | undefined;
  /** The combo's step that the address names. */
  step: string | undefined;
  basics: (store: Store, item: MenuItem) => ReactNode;
}

/** The menu's own copy of the item shows at once, and a fresh one follows. */
function useItem(storeId: string, itemId: string) {
  const runtime = useRuntime();
  const time = useDueTime();
  const listed = listedItem(runtime, storeId, itemId, time);
  const { data, error, refetch } = useQuery({
    ...menuItemQuery(runtime.api, storeId, itemId, time),
    placeholderData: (earlier) => (earlier?.id === itemId ? earlier : undefined),
  });
  return { item: data ?? listed, error, refetch };
}

export function ItemScreen({ storeId, itemId, edit, step, basics }: ItemScreenProps) {
  const { links } = useRuntime();
  const { data: store, error: storeError, refetch: refetchStore } = useStore(storeId);
  const { item, error, refetch } = useItem(storeId, itemId);
  useTitle(item?.name);

  const menu = menuUrl(links, storeId);
  const failure = (!store && storeError) || (!item && error);
  if (failure) {
    return (
      <Page width="narrow">
        <LoadFailure
          subject="item"
          error={failure}
          onRetry={() => void Promise.all([refetchStore(), refetch()])}
          elsewhere={<ButtonLink href={menu}>Back To Menu</ButtonLink>}
        />
      </Page>
    );
  }

  const locations = { label: 'Locations', href: links.locator() };
  if (!store || !item) {
    return (
      <Page className={styles.screen}>
        <Breadcrumbs trail={[locations]} />
        <StillLoading />
        <ItemSkeleton />
      </Page>
    );
  }

  const Form = isCombo(item) ? ComboForm : ItemForm;
  return (
    <Page className={styles.screen}>
      <Breadcrumbs
        trail={[
          locations,
          { label: store.name, href: links.location(storeId) },
          { label: 'Menu', href: menu },
          { label: item.name },
        ]}
      />
      <Form key={`${itemId} ${edit}`} store={store} item={item} edit={edit} stepInAddress={step} />
      <div className={styles.basics}>{basics(store, item)}</div>
    </Page>
  );
}
