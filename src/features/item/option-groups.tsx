import { memo, useId } from 'react';
import type { MenuItem, OptionGroup } from '../../domain/generated/order-api.ts';
import { offeredOptions, pizzaOf, shownGroups } from '../../domain/menu/options.ts';
import { unmetGroups, type GroupLimit } from '../../domain/menu/pick-checks.ts';
import { findPick, type ItemDraft, type PickChange } from '../../domain/menu/picks.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { OptionRow } from './option-row.tsx';
import styles from './options.module.css';
import { PizzaDrawing } from './pizza-drawing.tsx';

interface OptionGroupsProps {
  item: MenuItem;
  draft: ItemDraft;
  /** The limit that blocked the last pick. */
  limit: GroupLimit | undefined;
  onChange: (change: PickChange) => void;
}

export const OptionGroups = memo(function OptionGroups(props: OptionGroupsProps) {
  return shownGroups(props.item)
    .filter((group) => offeredOptions(group, props.draft.size).length > 0)
    .map((group) => <Group key={group.name} group={group} {...props} />);
});

function hintFor(group: OptionGroup, isPizza: boolean): string {
  const most = group.multiselect || group.quantities ? group.max : 1;
  if (most === 0) return 'Choose as many as you like';
  return `Choose ${most === group.min ? '' : 'up to '}${most}${isPizza ? ' for each half' : ''}`;
}

function Group({ item, draft, group, limit, onChange }: OptionGroupsProps & { group: OptionGroup }) {
  const id = useId();
  const isPizza = Boolean(pizzaOf(item, group.name));
  const radios = group.multiselect || group.quantities || isPizza ? undefined : id;
  const isUnmet = unmetGroups(item, draft).some((unmet) => unmet.group === group.name);
  const chosen = draft.picks.find((pick) => pick.group === group.name);

  return (
    <fieldset aria-describedby={id}>
      <legend className={styles.legend}>
        {group.name}{' '}
        {group.min > 0 && <Badge kind={isUnmet ? 'warning' : 'success'}>{`(${group.min} required)`}</Badge>}
      </legend>
      <p id={id} className={styles.hint}>
        {hintFor(group, isPizza)}
      </p>
      {isPizza && <PizzaDrawing item={item} draft={draft} group={group} />}
      <ul className={styles.rows}>
        {radios && group.min === 0 && (
          <li className={styles.row}>
            <Checkbox
              type="radio"
              name={radios}
              label={<span className={styles.name}>No thanks</span>}
              checked={!chosen}
              onChange={() => chosen && onChange({ kind: 'toggle', group: group.name, name: chosen.name })}
            />
          </li>
        )}
        {offeredOptions(group, draft.size).map((option) => (
          <OptionRow
            key={option.name}
            size={draft.size}
            pick={findPick(item, draft, group.name, option.name)}
            {...{ item, group, option, radios, onChange }}
          />
        ))}
      </ul>
      {limit?.group === group.name && (
        <Alert
          kind="warning"
          className={styles.limit}
        >{`Sorry, but you've exceeded the limit for ${group.name}.`}</Alert>
      )}
    </fieldset>
  );
}
