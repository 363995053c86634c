import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { InspectionEvent } from 'xstate';
import { allowListed } from '../domain/telemetry/inspection.ts';

/** Left to itself, the inspector is sent every context, input and output: passwords and tokens with them. */
function serialize(message: StatelyInspectionEvent): StatelyInspectionEvent {
  const { event, snapshot, ...heading } = message as StatelyInspectionEvent & Record<string, unknown>;
  const { status, value, tags, context } = (snapshot ?? {}) as Record<string, unknown>;
  return {
    ...heading,
    ...(event ? { event: allowListed(event) } : {}),
    ...(snapshot
      ? { snapshot: { status, value, tags: [...((tags ?? []) as string[])], context: allowListed(context) } }
      : {}),
  } as StatelyInspectionEvent;
}

/** Opens the inspector's window. Where pop-ups are blocked, it does so at the next click. */
export async function openInspector(url: string): Promise<(seen: InspectionEvent) => void> {
  // The window is told of all that happened while it loaded, and cannot draw an actor whose start it has missed.
  const { adapter, inspect } = createBrowserInspector({ url, serialize, maxDeferredEvents: 5000 });
  if (adapter.targetWindow) return (seen) => inspect.next?.(seen);
  await new Promise((resolve) => addEventListener('click', resolve, { once: true, capture: true }));
  return openInspector(url);
}
