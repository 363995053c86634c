import { fromCallback, fromPromise, type AnyStateMachine, type EventObject } from 'xstate';
import { asRefusal, type Refusal } from '../src/domain/refusal.ts';

/** A call to the outside world. The chart names and types it; the runtime provides it. */
export function port<Output = void, Input = void>(name: string) {
  return fromPromise<Output, Input>(() => Promise.reject(new Error(`The port "${name}" was not provided.`)));
}

/** The `params` of a guard or an action under `onDone`. */
export const toOutput = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** The `params` of a guard or an action under `onError`. */
export const toRefusal = ({ event }: { event: { error: unknown } }): Refusal => asRefusal(event.error);

/** A subscription that sends events to the chart for as long as it is invoked. */
export function listenerPort<Input = void, Received extends EventObject = EventObject>(name: string) {
  return fromCallback<Received, Input>(() => {
    throw new Error(`The port "${name}" was not provided.`);
  });
}

/** Only a type: `setup` remembers nothing of an action but its parameters, so they carry the mark. */
export interface PortMark {
  readonly isActionPort?: never;
}

type Marked<Params> = [Params] extends [undefined]
  ? PortMark | undefined
  : (Params & PortMark) | Extract<Params, undefined>;

/** An effect that the chart does not wait for. It does nothing until the runtime provides it. */
export function actionPort<Params = undefined>(): (args: unknown, params: Marked<NoInfer<Params>>) => void {
  return () => {};
}

export type Implementations<Chart extends AnyStateMachine> = Required<Parameters<Chart['provide']>[0]>;

type IsPort<Action> = Action extends (args: never, params: infer Params) => void
  ? Params extends unknown
    ? keyof PortMark extends keyof Params
      ? true
      : never
    : never
  : never;

/** Of a chart's actions, those that are an `actionPort`. */
export type ActionPorts<Actions> = {
  [Name in keyof Actions as true extends IsPort<Actions[Name]> ? Name : never]-?: Actions[Name];
};
