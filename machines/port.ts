import { fromCallback, fromPromise, type EventObject } from 'xstate';

/** A call to the outside world. The chart names and types it; the runtime provides it. */
export function port<Output = void, Input = void>(name: string) {
  return fromPromise<Output, Input>(() => Promise.reject(new Error(`The port "${name}" was not provided.`)));
}

/** A subscription that sends events to the chart for as long as it is invoked. */
export function listenerPort<Input = void, Received extends EventObject = EventObject>(name: string) {
  return fromCallback<Received, Input>(() => {
    throw new Error(`The port "${name}" was not provided.`);
  });
}
