import type { MenuItem, MenuOption, OptionGroup } from '../../domain/generated/order-api.ts';
import { findOption, offeredSides, optionCents, pizzaOf, sideOfGroup } from '../../domain/menu/options.ts';
import { findPick, MAX_QUANTITY, type ItemDraft, type PickChange } from '../../domain/menu/picks.ts';
import { Badge } from '../../ui/badge.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Picture } from '../../ui/picture.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import styles from './options.module.css';
import { formatExtra } from './price-label.ts';
import { ToppingControls } from './topping-controls.tsx';

interface OptionRowProps {
  item: MenuItem;
  draft: ItemDraft;
  group: OptionGroup;
  option: MenuOption;
  /** The name of the radio buttons, in a group that has them. */
  radios: string | undefined;
  onChange: (change: PickChange) => void;
}

export function OptionRow({ item, draft, group, option, radios, onChange }: OptionRowProps) {
  const subject = { group: group.name, name: option.name };
  const pick = findPick(item, draft, group.name, option.name);
  const pizza = pizzaOf(item, group.name);
  const priced = (pick && findOption(item, pick.group, option.name, draft.size)) ?? option;

  const label = (
    <span className={styles.option}>
      {option.image && <Picture src={option.image} className={styles.thumb} />}
      <span className={styles.name}>{option.name}</span>{' '}
      {option.is_sold_out ? (
        <Badge>Sold Out</Badge>
      ) : (
        <span className={styles.extra}>{formatExtra(optionCents(priced, draft.size) * (pick?.double ? 2 : 1))}</span>
      )}
    </span>
  );

  return (
    <li className={styles.row}>
      {group.quantities ? (
        <div className={styles.counted}>
          {label}
          <Stepper
            label={option.name}
            value={pick?.quantity ?? 0}
            min={0}
            max={option.is_sold_out ? 0 : MAX_QUANTITY}
            onChange={(quantity) =>
              onChange({ ...subject, kind: 'count', quantity: option.is_sold_out ? 0 : quantity })
            }
          />
        </div>
      ) : (
        <Checkbox
          type={radios ? 'radio' : 'checkbox'}
          name={radios}
          label={label}
          checked={Boolean(pick)}
          disabled={option.is_sold_out && !pick}
          onChange={() => onChange({ ...subject, kind: 'toggle' })}
        />
      )}
      {pizza && pick && (
        <ToppingControls
          name={option.name}
          sides={offeredSides(item, group.name, option.name, draft.size)}
          side={sideOfGroup(item, pick.group)}
          double={pizza.allow_doubling ? pick.double : undefined}
          onSide={(side) => onChange({ ...subject, kind: 'side', side })}
          onDouble={() => onChange({ ...subject, kind: 'double' })}
        />
      )}
    </li>
  );
}
