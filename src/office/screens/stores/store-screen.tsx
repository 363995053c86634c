import type { ReactNode } from 'react';
import { storeAddress } from '../../../domain/stores/store-address.ts';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useGoTo, useRouteId } from '../../runtime/address.ts';
import { useRecords } from '../../runtime/records.ts';
import { useStoreEditor } from '../../runtime/stores.ts';
import { Loaded, Screen } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { StoreTabs } from './store-tabs.tsx';

export function StoreScreen(): ReactNode {
  const id = useRouteId();
  const records = useRecords('store', [id]);
  const [groups, menus] = [useRecords('group'), useRecords('local_menu', [])];
  const store = records.all.find((each) => each.id === id);
  const editor = useStoreEditor(records, store ? [store] : []);
  const goTo = useGoTo();

  function discard(): void {
    records.at(id).set(undefined);
    menus.at(`store:${id}`).set(undefined);
    const listing = groups.all.filter(({ stores }) => stores?.includes(id));
    groups.edit(
      listing.map((group) => ({
        id: group.id,
        path: ['stores'],
        value: group.stores?.filter((other) => other !== id),
      })),
    );
    goTo(officeHref('stores'));
  }

  const isNew = store && records.query.data?.length === 0;
  return (
    <Screen
      title={store?.name || 'Store'}
      intro={store && storeAddress(store)}
      back={{ label: 'Stores', href: officeHref('stores') }}
      actions={
        isNew && (
          <Button variant="secondary" icon="trash" onClick={discard}>
            Discard this new store
          </Button>
        )
      }
    >
      <Loaded subject="store" queries={[records.query]}>
        <TimedChanges of={records} />
        {store ? <StoreTabs editor={editor} /> : <EmptyState icon="store" title="There is no such store among yours" />}
      </Loaded>
    </Screen>
  );
}
