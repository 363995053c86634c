import { useState, type ReactNode } from 'react';
import type { Cursor } from '../../../../domain/changes/cursor.ts';
import type { Item, SharedOptionGroup } from '../../../../domain/generated/office-api.ts';
import {
  describeRule,
  firstNames,
  sizesOf,
  withGroup,
  withoutGroup,
} from '../../../../domain/menu-editing/option-groups.ts';
import { countOf } from '../../../../domain/plural.ts';
import { Alert } from '../../../../ui/alert.tsx';
import { Button, IconButton } from '../../../../ui/button.tsx';
import { Link } from '../../../../ui/link.tsx';
import { officeHref, recordHref, useGoTo, useRouteId } from '../../../runtime/address.ts';
import { editFields, removeRecords, useMenu, type Menu } from '../../../runtime/menu.ts';
import { FormDialog } from '../../../ui/form.tsx';
import { NumberInput, TextInput, Toggle } from '../../../ui/inputs.tsx';
import { Columns, Loaded, Note, Panel, Screen } from '../../../ui/layout.tsx';
import { Finder } from '../../../ui/picks.tsx';
import { TimedChanges } from '../../../ui/timed-changes.tsx';
import styles from '../menu.module.css';
import { OptionsTable } from './options-table.tsx';

const BACK = { label: 'Option groups', href: officeHref('menu', 'options') };

function RulePanel({ group, of }: { group: SharedOptionGroup; of: Cursor<SharedOptionGroup> }): ReactNode {
  const [min, max] = [of.at('min'), of.at('max')];
  function setMost(most = 0): void {
    max.set(most);
    of.at('multiselect').set(most !== 1);
  }
  const most = group.multiselect || group.quantities ? group.max : 1;
  return (
    <Panel title="Name and rule" intro={`${describeRule(group)}.`}>
      <Columns>
        <TextInput label="Name" of={of.at('name')} />
        <NumberInput label="At least" help="0 makes it optional." of={{ ...min, set: (least = 0) => min.set(least) }} />
        <NumberInput label="At most" placeholder="No limit" of={{ ...max, value: most || undefined, set: setMost }} />
      </Columns>
      <Toggle label="An option can be taken more than once, as with extra shots" of={of.at('quantities')} />
    </Panel>
  );
}

function UsersPanel({ id, users, menu: { items } }: { id: string; users: Item[]; menu: Menu }): ReactNode {
  const others = items.all.filter(({ option_groups }) => !option_groups.includes(id));
  const addTo = (itemId: string): void =>
    editFields(
      items,
      others.filter((item) => item.id === itemId),
      (item) => withGroup(item, id),
    );
  return (
    <Panel title={`Used by ${countOf(users.length, 'item')}`} intro="To add it to many at once, tick them on the menu.">
      <Columns>
        <Finder label="Add it to an item" among={others} onPick={addTo} />
      </Columns>
      {users.length > 0 && (
        <ul className={styles.users}>
          {users.map((item) => (
            <li key={item.id}>
              <Link href={recordHref({ kind: 'item', id: item.id })}>{item.name}</Link>
              <IconButton
                icon="close"
                label={`Take it off ${item.name}`}
                onClick={() => editFields(items, [item], () => withoutGroup(item, id))}
              />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function OptionGroupScreen(): ReactNode {
  const [menu, id, goTo] = [useMenu(), useRouteId(), useGoTo()];
  const [isRemoving, setRemoving] = useState(false);
  const of = menu.optionGroups.at(id);
  const group = of.value;
  const users = menu.items.all.filter(({ option_groups }) => option_groups.includes(id));

  function remove(): void {
    editFields(menu.items, users, (item) => withoutGroup(item, id));
    removeRecords(menu.optionGroups, group ? [group] : []);
    goTo(BACK.href);
  }

  return (
    <Screen
      title={group?.name || 'Option group'}
      intro={users.length > 0 && `What you change here reaches ${firstNames(users)}.`}
      back={BACK}
      actions={
        group && (
          <Button variant="danger" onClick={() => setRemoving(true)}>
            Remove
          </Button>
        )
      }
    >
      <Loaded subject="option group" queries={menu.queries}>
        <TimedChanges of={menu.optionGroups} id={id} />
        {!group && <Note>There is no such option group, or your draft removes it.</Note>}
        {of.ownError && <Alert kind="error">{of.ownError}</Alert>}
        {group && (
          <>
            <RulePanel group={group} of={of} />
            <OptionsTable
              of={of.at('options')}
              sizes={sizesOf(users)}
              taken={menu.optionGroups.query.data?.find((one) => one.id === id)?.options}
            />
            <UsersPanel id={id} users={users} menu={menu} />
          </>
        )}
      </Loaded>
      {isRemoving && (
        <FormDialog
          title={`Remove ${group?.name}`}
          action="Remove group"
          isDangerous
          onSubmit={remove}
          onClose={() => setRemoving(false)}
        >
          <p>{users.length > 0 ? `It will be taken off ${firstNames(users)} when you publish.` : 'No item uses it.'}</p>
        </FormDialog>
      )}
    </Screen>
  );
}
