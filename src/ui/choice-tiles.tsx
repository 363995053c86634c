import { useId, type ReactNode } from 'react';
import styles from './choice-tiles.module.css';
import { useEarlyInput } from './early-input.ts';
import { Icon, type IconName } from './icon.tsx';

interface ChoiceTilesProps<Value extends string> {
  legend: ReactNode;
  hideLegend?: boolean;
  value: Value | undefined;
  choices: { value: Value; label: ReactNode; detail?: ReactNode; icon?: IconName; disabled?: boolean }[];
  onChange: (value: Value) => void;
  /** Without it, as many tiles as fit share a row. */
  columns?: 2 | 3;
  disabled?: boolean;
}

/** Radio buttons drawn as tiles. */
export function ChoiceTiles<Value extends string>(props: ChoiceTilesProps<Value>) {
  const name = useId();
  const early = useEarlyInput(({ target }) => props.onChange(target.value as Value));
  return (
    <fieldset disabled={props.disabled}>
      <legend className={props.hideLegend ? 'fc-hidden' : styles.legend}>{props.legend}</legend>
      <div className={styles.tiles} data-columns={props.columns}>
        {props.choices.map((choice) => (
          <label key={choice.value} className={styles.tile}>
            <input
              type="radio"
              name={name}
              value={choice.value}
              checked={choice.value === props.value}
              disabled={choice.disabled}
              {...early}
              onChange={() => props.onChange(choice.value)}
            />
            {choice.icon && <Icon name={choice.icon} />}
            <span>{choice.label}</span> {choice.detail && <span className={styles.detail}>{choice.detail}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
