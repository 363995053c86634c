import type { ActorStep } from '../domain/telemetry/inspection.ts';
import { statesAfter } from './step-words.ts';

function Fields({ title, fields }: { title: string; fields: Record<string, unknown> }) {
  return (
    <details>
      <summary>{title}</summary>
      <pre>{JSON.stringify(fields, undefined, 2)}</pre>
    </details>
  );
}

/** `onResume` is given while a step of the past is shown. */
export function StepDetails({ step, onResume }: { step?: ActorStep; onResume?: () => void }) {
  return (
    <section className="details" aria-label="State">
      <header>
        <h2>{onResume ? 'After that event' : 'Now'}</h2>
        {onResume && (
          <button type="button" onClick={onResume}>
            Back to live
          </button>
        )}
      </header>
      {step ? (
        <>
          <dl>
            {statesAfter(step).map(({ id, key, description }) => (
              <div key={id}>
                <dt>{key}</dt>
                <dd>{description}</dd>
              </div>
            ))}
          </dl>
          <Fields title="Context" fields={step.context} />
          <Fields title="Event" fields={step.event} />
        </>
      ) : (
        <p className="empty">No tab is running this chart.</p>
      )}
    </section>
  );
}
