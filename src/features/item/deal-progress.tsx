import type { ReactNode } from 'react';
import type { DealFilling } from '../../domain/menu/deal-steps.ts';
import { Icon } from '../../ui/icon.tsx';
import combo from './combo.module.css';
import styles from './deal.module.css';

const describe = (name: string, size: string): string => (size ? `${name} (${size})` : name);

/** A bar for each of the deal's units, and the names of those that the cart and the earlier steps supply. */
export function DealProgress({ counted, steps, at }: DealFilling): ReactNode {
  const done = [
    ...counted.map(({ line }) => `${describe(line.name, line.size)}, already in your cart`),
    ...steps.slice(0, at).flatMap(({ fill }) => (fill ? describe(fill.item.name, fill.draft.size) : [])),
  ];
  return (
    <div>
      <div className={combo.progress} aria-hidden="true">
        {[...counted, ...steps].map((_, index) => (
          <span key={index} data-reached={index <= done.length || undefined} />
        ))}
      </div>
      {done.length > 0 && (
        <ul className={styles.done} aria-label="In this deal so far">
          {done.map((text, index) => (
            <li key={index}>
              <Icon name="check" /> {text}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
