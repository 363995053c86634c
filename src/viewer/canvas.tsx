import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ActorStep } from '../domain/telemetry/inspection.ts';
import { diagramOf } from './diagram.ts';
import type { Chart } from './outline.ts';

function light(sheet: HTMLElement, step: ActorStep | undefined) {
  for (const part of sheet.querySelectorAll<SVGElement>('[data-state], [data-moves]')) {
    const { state = '', moves = '' } = part.dataset;
    const isLit = step?.states.includes(state) || moves.split(' ').some((key) => step?.transitions.includes(key));
    part.classList.toggle('lit', Boolean(isLit));
  }
  sheet.querySelector('.state.lit:not(.group)')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function Canvas({ chart: { name, machine }, step }: { chart: Chart; step?: ActorStep }) {
  const diagram = useMemo(() => ({ __html: diagramOf(machine) }), [machine]);
  const [isFitted, setFitted] = useState(true);
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (sheet.current) light(sheet.current, step);
  }, [step, diagram, isFitted]);

  return (
    <main>
      <header>
        <div>
          <h1>
            {name} <code>machines/{name}.ts</code>
          </h1>
          <p>{machine.root.description}</p>
        </div>
        <button type="button" onClick={() => setFitted(!isFitted)}>
          {isFitted ? 'Full size' : 'Fit to width'}
        </button>
      </header>
      <div
        ref={sheet}
        className={isFitted ? 'sheet fitted' : 'sheet'}
        role="region"
        aria-label="Diagram"
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The arrow keys scroll it.
        tabIndex={0}
        dangerouslySetInnerHTML={diagram}
      />
    </main>
  );
}
