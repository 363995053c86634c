import { useActorRef } from '@xstate/react';
import { createContext, useContext, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Actor, ActorOptions, AnyStateMachine, InputFrom } from 'xstate';
import type { Runtime } from './runtime.ts';

export const RuntimeContext = createContext<Runtime | undefined>(undefined);

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error('A view was rendered outside an island.');
  return runtime;
}

/**
 * Runs a chart for as long as the view is mounted. `connect` subscribes to what it emits, before it starts, and may
 * return a clean-up.
 */
export function useFlow<Machine extends AnyStateMachine>(
  provide: (runtime: Runtime) => Machine,
  input?: InputFrom<Machine>,
  connect?: (actor: Actor<Machine>, runtime: Runtime) => unknown,
): Actor<Machine> {
  const runtime = useRuntime();
  const [flow] = useState(() => ({ logic: provide(runtime), connect }));
  const options: ActorOptions<AnyStateMachine> = { input, inspect: runtime.observers.inspect };
  const actor = useActorRef(flow.logic as AnyStateMachine, options) as Actor<Machine>;
  useLayoutEffect(() => {
    const cleanUp = flow.connect?.(actor, runtime);
    return typeof cleanUp === 'function' ? (cleanUp as () => void) : undefined;
  }, [flow, actor, runtime]);
  return actor;
}

const neverChanges = () => () => {};

/** False on the server and while its markup is adopted, so that nothing personal enters that markup. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

/** Names the tab on Forecourt's own pages; a host page keeps its title. */
export function useTitle(title: string | undefined): void {
  const { config } = useRuntime();
  useEffect(() => {
    if (title && !config.origin) document.title = `${title} | ${config.chain.name}`;
  }, [title, config]);
}
