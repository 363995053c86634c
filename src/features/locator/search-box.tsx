import { useSelector } from '@xstate/react';
import { useId, useRef, type KeyboardEvent } from 'react';
import { LONGEST_ADDRESS } from '../../domain/stores/store-search.ts';
import type { LocatorFlow } from '../../runtime/locator.ts';
import { Button } from '../../ui/button.tsx';
import { useEarlyInput, type ControlHandler } from '../../ui/early-input.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './search.module.css';

export function SearchBox({ locator }: { locator: LocatorFlow }) {
  const text = useSelector(locator, ({ context }) => context.text);
  const suggestions = useSelector(locator, ({ context }) => context.suggestions);
  const highlighted = useSelector(locator, ({ context }) => context.highlighted);
  const isLocating = useSelector(locator, (state) => state.matches({ place: 'locating' }));
  const filters = useSelector(locator, ({ context }) => context.search.filters.join(','));
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const onType: ControlHandler<HTMLInputElement> = ({ target }) =>
    locator.send({ type: 'text.typed', text: target.value });
  const early = useEarlyInput(onType);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') locator.send({ type: 'suggestions.dismissed' });
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    locator.send({ type: 'highlight.moved', by: event.key === 'ArrowDown' ? 1 : -1 });
  }

  return (
    <div>
      <form
        role="search"
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          locator.send({ type: 'search.submitted' });
          // A phone's keyboard would cover the results.
          if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
        }}
      >
        <Icon name="search" className={styles.glass} />
        <input
          ref={input}
          className={styles.input}
          name="address"
          role="combobox"
          aria-label="City, state or zip code"
          aria-autocomplete="list"
          aria-expanded={suggestions.length > 0}
          aria-controls={listId}
          aria-activedescendant={highlighted === undefined ? undefined : `${listId}-${highlighted}`}
          placeholder="Enter city, state or zip code..."
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="search"
          maxLength={LONGEST_ADDRESS}
          value={text}
          onChange={onType}
          {...early}
          onKeyDown={onKeyDown}
          onBlur={() => locator.send({ type: 'suggestions.dismissed' })}
        />
        {filters && <input type="hidden" name="filters" value={filters} />}
        <Button type="submit" size="small">
          Search
        </Button>
        <ul
          id={listId}
          role="listbox"
          aria-label="Suggestions"
          className={styles.list}
          hidden={suggestions.length === 0}
        >
          {suggestions.map((suggestion, index) => (
            // eslint-disable-next-line jsx-a11y/click-events-have-key-events -- The input takes the keys.
            <li
              key={suggestion}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                locator.send({ type: 'suggestion.picked', text: suggestion });
                input.current?.blur();
              }}
            >
              <Icon name="pin" />
              {suggestion}
            </li>
          ))}
        </ul>
      </form>
      <Button
        variant="quiet"
        icon="locate"
        className={styles.locate}
        busy={isLocating}
        aria-live="polite"
        onClick={() => locator.send({ type: 'position.requested' })}
      >
        {isLocating ? 'Trying to find you...' : 'Use My Location'}
      </Button>
    </div>
  );
}
