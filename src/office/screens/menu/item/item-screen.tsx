import { useState, type ReactNode } from 'react';
import { copyOfItem, describePrices, endOfCategory } from '../../../../domain/menu-editing/items.ts';
import { Alert } from '../../../../ui/alert.tsx';
import { Button } from '../../../../ui/button.tsx';
import { officeHref, recordHref, useGoTo, useRouteId } from '../../../runtime/address.ts';
import { editFields, everKnown, putRecords, useGroupMenus, useMenu } from '../../../runtime/menu.ts';
import { Choice, LongTextInput, TextInput, Toggle } from '../../../ui/inputs.tsx';
import { Columns, Loaded, Note, Panel, Screen } from '../../../ui/layout.tsx';
import { TimedChanges } from '../../../ui/timed-changes.tsx';
import { ItemBadges } from '../badges.tsx';
import styles from '../menu.module.css';
import { NameDialog } from '../name-dialog.tsx';
import { RemoveItemsDialog } from '../remove-items-dialog.tsx';
import { ComboPanel } from './combo-panel.tsx';
import { NutritionPanel, TillPanel } from './detail-panels.tsx';
import type { ItemPart } from './item-part.ts';
import { OptionsPanel } from './options-panel.tsx';
import { PhotosPanel } from './photos-panel.tsx';
import { WhenPanel, WherePanel } from './selling-panels.tsx';
import { SizesPanel } from './sizes-panel.tsx';

const BACK = { label: 'Menu', href: officeHref('menu') };

function BasicsPanel({ item, of, menu }: ItemPart): ReactNode {
  const moveTo = (category = item.category): void =>
    editFields(menu.items, [item], () => ({ category, position: endOfCategory(menu.items.all, category) }));
  return (
    <Panel title="What diners read">
      <Columns>
        <TextInput label="Name" of={of.at('name')} />
        <Choice label="Category" of={{ ...of.at('category'), set: moveTo }} among={menu.categories.all} />
      </Columns>
      <LongTextInput label="Description" of={of.at('description')} />
      <div>
        <Toggle label="Show it as new" of={of.at('new')} />
        <Toggle label="Feature it at the top of the menu" optional of={of.at('featured')} />
      </div>
    </Panel>
  );
}

export function ItemScreen(): ReactNode {
  const [id, menu, local, goTo] = [useRouteId(), useMenu(), useGroupMenus(), useGoTo()];
  const of = menu.items.at(id);
  const item = of.value;
  const [dialog, setDialog] = useState<'copy' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const part = item && { item, of, menu };

  function duplicate(name: string): void {
    if (!item) return;
    const copy = copyOfItem(item, name, everKnown(menu.items));
    putRecords(menu.items, [copy]);
    goTo(recordHref({ kind: 'item', id: copy.id }));
  }

  const actions = (
    <>
      <Button variant="secondary" onClick={() => setDialog('copy')}>
        Duplicate
      </Button>
      <Button variant="danger" onClick={() => setDialog('remove')}>
        Remove
      </Button>
    </>
  );
  const summary = item && (
    <span className={styles.badges}>
      {describePrices(item)}
      <ItemBadges item={item} local={local} />
    </span>
  );

  return (
    <Screen title={item?.name || 'Item'} intro={summary} back={BACK} actions={item && actions}>
      <Loaded subject="item" queries={[...menu.queries, ...local.queries]}>
        <TimedChanges of={menu.items} id={id} />
        {!part && <Note>This item is not on the menu, or your draft removes it.</Note>}
        {of.ownError && <Alert kind="error">{of.ownError}</Alert>}
        {part && (
          <>
            <div className={styles.twoColumns}>
              <BasicsPanel {...part} />
              <PhotosPanel {...part} />
            </div>
            <div className={styles.twoColumns}>
              <div className={styles.column}>
                <SizesPanel {...part} />
                <OptionsPanel {...part} />
                <ComboPanel {...part} />
                <NutritionPanel {...part} />
              </div>
              <div className={styles.column}>
                <WhenPanel {...part} />
                <WherePanel {...part} local={local} />
                <TillPanel {...part} />
              </div>
            </div>
          </>
        )}
      </Loaded>
      {item && dialog === 'copy' && (
        <NameDialog
          title={`Duplicate ${item.name}`}
          action="Duplicate"
          name={`${item.name} (copy)`}
          help="The copy shares its option groups, and starts at the chain's prices."
          onName={duplicate}
          onClose={close}
        />
      )}
      {item && dialog === 'remove' && (
        <RemoveItemsDialog chosen={[item]} menu={menu} onDone={() => goTo(BACK.href)} onClose={close} />
      )}
    </Screen>
  );
}
