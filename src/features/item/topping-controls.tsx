import { useId } from 'react';
import type { Side } from '../../domain/menu/options.ts';
import { useEarlyInput } from '../../ui/early-input.ts';
import styles from './pizza.module.css';

const SIDES: Record<Side, { label: string; shape: string }> = {
  left: { label: 'Left', shape: 'M10 2a8 8 0 0 0 0 16z' },
  whole: { label: 'Whole', shape: 'M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16' },
  right: { label: 'Right', shape: 'M10 2a8 8 0 0 1 0 16z' },
};

interface ToppingControlsProps {
  name: string;
  sides: Side[];
  side: Side | undefined;
  /** Absent where the pizza allows no doubling. */
  double: boolean | undefined;
  onSide: (side: Side) => void;
  onDouble: () => void;
}

/** Where a chosen topping goes, and how much of it. */
export function ToppingControls({ name, sides, side, double, onSide, onDouble }: ToppingControlsProps) {
  const radios = useId();
  const earlySide = useEarlyInput(({ target }) => onSide(target.value as Side));
  const earlyDouble = useEarlyInput(onDouble);
  return (
    <div className={styles.controls}>
      {sides.length > 1 && (
        <div className={styles.sides} role="radiogroup" aria-label={`Where to put ${name}`}>
          {sides.map((each) => (
            <label key={each} className={styles.toggle}>
              <input
                type="radio"
                name={radios}
                checked={each === side}
                value={each}
                onChange={() => onSide(each)}
                {...earlySide}
              />
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <circle cx="10" cy="10" r="8" />
                <path d={SIDES[each].shape} />
              </svg>
              {SIDES[each].label}
            </label>
          ))}
        </div>
      )}
      {double !== undefined && (
        <div className={styles.sides}>
          <label className={styles.toggle}>
            <input
              type="checkbox"
              aria-label={`Double ${name}`}
              checked={double}
              onChange={onDouble}
              {...earlyDouble}
            />
            Double
          </label>
        </div>
      )}
    </div>
  );
}
