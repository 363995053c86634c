import { useState, type ReactNode } from 'react';
import type { StoreGroup, StoreSettings } from '../../../domain/generated/office-api.ts';
import { amenitiesOf, describeGroup, storesIn } from '../../../domain/office/store-labels.ts';
import { countOf } from '../../../domain/plural.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useGoTo, useRouteId } from '../../runtime/address.ts';
import { useRecords } from '../../runtime/records.ts';
import { site } from '../../runtime/site.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { FormDialog } from '../../ui/form.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Loaded, Note, Panel, Screen } from '../../ui/layout.tsx';
import { Picks } from '../../ui/picks.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { STATES } from './places.ts';
import { STORE_COLUMN, TOWN_COLUMNS } from './store-columns.tsx';
import styles from './stores.module.css';

function Members({ group, stores }: { group: StoreGroup; stores: StoreSettings[] }): ReactNode {
  const members = storesIn(group, stores, site.chain);
  const why = { name: 'In it by', value: ({ id }: StoreSettings) => (group.stores?.includes(id) ? 'Name' : 'Rule') };
  return (
    <Panel title={`${countOf(members.length, 'store')} in this group`}>
      <DataTable
        label="Stores in this group"
        entries={members}
        columns={[STORE_COLUMN, ...TOWN_COLUMNS, why]}
        empty={<Note>No store matches yet.</Note>}
      />
    </Panel>
  );
}

export function GroupScreen(): ReactNode {
  const id = useRouteId();
  const [groups, stores] = [useRecords('group'), useRecords('store')];
  const menus = useRecords('local_menu', [`group:${id}`]);
  const [isRemoving, setRemoving] = useState(false);
  const goTo = useGoTo();
  const { value: group, at, set, ownError } = groups.at(id);
  const amenities = amenitiesOf(site.chain, stores.all);

  function remove(): void {
    set(undefined);
    menus.at(`group:${id}`).set(undefined);
    goTo(officeHref('groups'));
  }

  return (
    <Screen
      title={group?.name || 'Group'}
      intro={group && describeGroup(group, amenities)}
      back={{ label: 'Store groups', href: officeHref('groups') }}
      actions={
        group && (
          <Button variant="secondary" icon="trash" onClick={() => setRemoving(true)}>
            Remove
          </Button>
        )
      }
    >
      <Loaded subject="group" queries={[groups.query, stores.query, menus.query]}>
        <TimedChanges of={groups} id={id} />
        {group ? (
          <div className={styles.panels}>
            {ownError && <Alert kind="error">{ownError}</Alert>}
            <Panel title="Which stores" intro="A rule takes in new stores by itself. Add any others by name.">
              <div className={styles.pair}>
                <TextInput label="Name" of={at('name')} />
                <Picks label="Stores by name" of={at('stores')} among={stores.all} optional />
                <Picks
                  label="Rule: in any of these states"
                  placeholder={group.states ? 'Add another…' : 'Any state'}
                  of={at('states')}
                  among={STATES}
                  optional
                />
                <Picks
                  label="Rule: with all of these amenities"
                  placeholder={group.filters ? 'Add another…' : 'Any amenities'}
                  of={at('filters')}
                  among={amenities}
                  optional
                />
              </div>
            </Panel>
            <Members group={group} stores={stores.all} />
          </div>
        ) : (
          <EmptyState icon="pin" title="There is no such group" />
        )}
      </Loaded>
      {isRemoving && (
        <FormDialog
          title={`Remove ${group?.name}?`}
          action="Remove it in the draft"
          isDangerous
          onSubmit={remove}
          onClose={() => setRemoving(false)}
        >
          <p>Its stores stay. Its prices go with it, and a manager of this group loses its stores.</p>
        </FormDialog>
      )}
    </Screen>
  );
}
