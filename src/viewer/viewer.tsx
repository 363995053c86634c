import { useState, useSyncExternalStore } from 'react';
import type { ActorStep } from '../domain/telemetry/inspection.ts';
import { countOf } from '../domain/plural.ts';
import { Canvas } from './canvas.tsx';
import { EventList } from './event-list.tsx';
import { useLiveSteps } from './live-steps.ts';
import { charts } from './outline.ts';
import { StepDetails } from './step-details.tsx';
import { chartOf, placeAfter } from './step-words.ts';

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function Viewer() {
  const { steps, running, clear } = useLiveSteps();
  const [picked, setPicked] = useState<ActorStep>();
  const wanted = useSyncExternalStore(onHashChange, () => location.hash.slice(1) || 'app');
  const chart = charts.find(({ name }) => name === wanted) ?? charts[0];
  if (!chart) return null;

  const liveStep = (chartId: string) => running.find((step) => step.chart === chartId);
  const past = picked?.chart === chart.machine.id ? picked : undefined;
  const shown = past ?? liveStep(chart.machine.id);
  const tabs = new Set(running.map(({ page }) => page)).size;

  function pick(step: ActorStep) {
    setPicked(step);
    location.assign(`#${chartOf(step)?.name}`);
  }

  return (
    <>
      <nav aria-label="Charts">
        <p className="brand">Forecourt charts</p>
        <p className="tabs" role="status">
          {tabs > 0 ? `Following ${countOf(tabs, 'tab')}` : 'No shop tab is open'}
        </p>
        <ul>
          {charts.map(({ name, machine }) => {
            const step = liveStep(machine.id);
            return (
              <li key={name} data-running={step && ''}>
                <a href={`#${name}`} aria-current={name === chart.name && 'page'} onClick={() => setPicked(undefined)}>
                  {name} {step && <small>{placeAfter(step)}</small>}
                </a>
              </li>
            );
          })}
        </ul>
        <a className="shop" href="/" target="_blank">
          Open the shop
        </a>
      </nav>
      <Canvas key={chart.name} chart={chart} step={shown} />
      <aside>
        <StepDetails step={shown} onResume={past && (() => setPicked(undefined))} />
        <EventList steps={steps} chartId={chart.machine.id} picked={past} onPick={pick} onClear={clear} />
      </aside>
    </>
  );
}
