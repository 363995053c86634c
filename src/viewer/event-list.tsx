import { useState } from 'react';
import type { ActorStep } from '../domain/telemetry/inspection.ts';
import { chartOf, eventOf, placeAfter } from './step-words.ts';

interface Props {
  steps: ActorStep[];
  chartId: string;
  picked?: ActorStep;
  onPick(step: ActorStep): void;
  onClear(): void;
}

const clock = new Intl.DateTimeFormat('en-US', { timeStyle: 'medium', hourCycle: 'h23' });

// Every reply tells the app chart that the connection is there, and would bury the rest.
const hadEffect = ({ transitions, event }: ActorStep) =>
  transitions.length > 0 || event.type === 'xstate.init' || event.type === 'xstate.stop';

export function EventList({ steps, chartId, picked, onPick, onClear }: Props) {
  const [isNarrowed, setNarrowed] = useState(false);
  const [withIgnored, setWithIgnored] = useState(false);
  const listed = steps.filter((step) => (!isNarrowed || step.chart === chartId) && (withIgnored || hadEffect(step)));

  return (
    <section className="events" aria-label="Events">
      <header>
        <h2>Events</h2>
        <label>
          <input type="checkbox" checked={isNarrowed} onChange={() => setNarrowed(!isNarrowed)} /> This chart
        </label>
        <label>
          <input type="checkbox" checked={withIgnored} onChange={() => setWithIgnored(!withIgnored)} /> Ignored
        </label>
        <button type="button" onClick={onClear}>
          Clear
        </button>
      </header>
      {listed.length === 0 && <p className="empty">Use the shop in another tab, and its events appear here.</p>}
      <ol>
        {listed.map((step) => (
          <li key={step.id}>
            <button type="button" aria-current={step.id === picked?.id} onClick={() => onPick(step)}>
              <code>{eventOf(step)}</code> <time>{clock.format(step.time)}</time>{' '}
              <span>
                <b>{chartOf(step)?.name}</b> {hadEffect(step) ? placeAfter(step) : 'ignored it'}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
