import type { ReactNode } from 'react';
import { describeTiming } from '../../domain/changes/timing.ts';
import type { Field, TimedChange } from '../../domain/generated/office-api.ts';
import type { Href } from '../../domain/site/links.ts';
import { Alert } from '../../ui/alert.tsx';
import { Link } from '../../ui/link.tsx';

const LINES_SHOWN = 5;

/** A form shows the lasting values, so this tells of those that hold later, or for a while. With an `id`, of one record. */
export function TimedChanges({ of, id }: { of: { timed: (TimedChange & { href: Href })[] }; id?: string }): ReactNode {
  const isHere = (field: Field): boolean => id === undefined || field.id === id;
  return of.timed
    .filter(({ edits }) => edits.some(isHere))
    .map(({ change, lines, href }) => {
      const told = lines.filter(({ fields }) => fields.some(isHere));
      return (
        <Alert
          key={change.id}
          title={`${change.state === 'live' ? 'Running now' : 'Scheduled'}. ${describeTiming(change)}`}
        >
          <ul>
            {told.slice(0, LINES_SHOWN).map(({ text }, at) => (
              <li key={at}>{text}</li>
            ))}
          </ul>
          <Link href={href}>{told.length > LINES_SHOWN ? 'See the rest of this change' : 'See this change'}</Link>
        </Alert>
      );
    });
}
