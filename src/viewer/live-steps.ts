import { useEffect, useState } from 'react';
import { VIEWER_CHANNEL, type ActorStep, type ViewerMessage } from '../domain/telemetry/inspection.ts';

const STEPS_KEPT = 500;

interface Live {
  /** Newest first. */
  steps: ActorStep[];
  /** The last step of each actor that still runs, newest first. */
  running: ActorStep[];
}

const newestFirst = (one: ActorStep, other: ActorStep) => other.time - one.time || (one.id < other.id ? 1 : -1);

function firstOfEach(steps: ActorStep[], field: 'id' | 'actor'): ActorStep[] {
  const seen = new Set<string>();
  return steps.toSorted(newestFirst).filter((step) => !seen.has(step[field]) && seen.add(step[field]));
}

function hear(live: Live, message: ViewerMessage): Live {
  if (message.type === 'viewer.opened') return live;
  if (message.type === 'page.left')
    return { ...live, running: live.running.filter(({ page }) => page !== message.page) };
  return {
    steps: firstOfEach([...message.steps, ...live.steps], 'id').slice(0, STEPS_KEPT),
    running: firstOfEach([...message.steps, ...live.running], 'actor').filter(({ isRunning }) => isRunning),
  };
}

/** What the shop's tabs have done, including those that were open first. */
export function useLiveSteps() {
  const [live, setLive] = useState<Live>({ steps: [], running: [] });
  useEffect(() => {
    const channel = new BroadcastChannel(VIEWER_CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<ViewerMessage>) => setLive((known) => hear(known, data));
    channel.postMessage({ type: 'viewer.opened' } satisfies ViewerMessage);
    return () => channel.close();
  }, []);
  return { ...live, clear: () => setLive((known) => ({ ...known, steps: [] })) };
}
