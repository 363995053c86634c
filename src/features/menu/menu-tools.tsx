import type { Ref } from 'react';
import type { MenuFilter } from '../../domain/menu/menu-filter.ts';
import { PlainButton } from '../../ui/button.tsx';
import { useEarlyInput, type ControlHandler } from '../../ui/early-input.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './tools.module.css';

interface MenuToolsProps {
  filter: MenuFilter;
  diets: { key: string; label: string }[];
  searchBox: Ref<HTMLInputElement>;
  /** The diner is about to search. */
  onIntent: () => void;
  onChange: (filter: MenuFilter) => void;
}

/** The search box and the dietary filters. */
export function MenuTools({ filter, diets, searchBox, onIntent, onChange }: MenuToolsProps) {
  const toggled = (key: string) =>
    filter.diets.includes(key) ? filter.diets.filter((diet) => diet !== key) : [...filter.diets, key];
  const onType: ControlHandler<HTMLInputElement> = ({ target }) => onChange({ ...filter, text: target.value });
  const early = useEarlyInput(onType);

  return (
    <div role="search" aria-label="Menu" className={styles.tools} onFocus={onIntent}>
      <div className={styles.search}>
        <Icon name="search" />
        <input
          ref={searchBox}
          type="search"
          aria-label="Search the menu"
          placeholder="Search the menu"
          autoComplete="off"
          enterKeyHint="search"
          maxLength={100}
          value={filter.text}
          onChange={onType}
          {...early}
        />
      </div>
      {diets.length > 0 && (
        <div role="group" aria-label="Dietary filters" className={styles.diets}>
          {diets.map(({ key, label }) => (
            <PlainButton
              key={key}
              aria-pressed={filter.diets.includes(key)}
              onClick={() => onChange({ ...filter, diets: toggled(key) })}
            >
              <Icon name={filter.diets.includes(key) ? 'check' : 'leaf'} />
              {label}
            </PlainButton>
          ))}
        </div>
      )}
    </div>
  );
}
