import type { AnyStateMachine } from 'xstate';
import type { ActionPorts, Implementations } from '../../machines/port.ts';

type Ports<Actors, Actions> = { actors: Required<Actors> } & (keyof Actions extends never
  ? unknown
  : { actions: Actions });

/** `chart.provide`, except that a port or an `actionPort` left out is a type error. */
export function provideAll<Chart extends AnyStateMachine>(
  chart: Chart,
  ports: NoInfer<Ports<Implementations<Chart>['actors'], ActionPorts<Implementations<Chart>['actions']>>>,
): Chart {
  return chart.provide(ports as object) as Chart;
}
