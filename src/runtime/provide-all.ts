import type { AnyStateMachine } from 'xstate';
import type { PortMark } from '../../machines/port.ts';

type Implementations<Chart extends AnyStateMachine> = Required<Parameters<Chart['provide']>[0]>;

type IsPort<Action> = Action extends (args: never, params: infer Params) => void
  ? Params extends unknown
    ? keyof PortMark extends keyof Params
      ? true
      : never
    : never
  : never;

type ActionPorts<Actions> = {
  [Name in keyof Actions as true extends IsPort<Actions[Name]> ? Name : never]-?: Actions[Name];
};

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
