import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';

/** One event in one state, and all that came of it. At the start the event is `xstate.init`, and `before` is `after`. */
export interface Step {
  before: AnyMachineSnapshot;
  /** A port's outcome also has `port`, and a timer that fired has `delay`. */
  event: any;
  after: AnyMachineSnapshot;
  started: { port: string; input: any }[];
  /** The ports still at work after the step. */
  running: string[];
  /** Actions that the runtime provides, and events sent to other actors as `{ type: 'xstate.sendTo' }`. */
  actions: { type: string; params: any }[];
  emitted: any[];
  /** The timers set, in milliseconds. */
  timers: number[];
  /** The simulated clock, which only timers move. */
  elapsed: number;
  /** The steps of the shortest way here. */
  trail: Step[];
}

export interface Model {
  machine: AnyStateMachine;
  inputs?: unknown[];
  /** Sample events. A function may suit their contents to the state, but must give every type in every state. */
  events?: any[] | ((snapshot: any) => any[]);
  /** Sample outcomes by actor name; one that is left out ends with nothing and fails with a plain error. */
  ports?: Record<string, Outcomes | ((input: any, snapshot: any) => Outcomes)>;
  /** What of the context matters to guards and rules. It must take few values, or the walk never ends. */
  key?(context: any): unknown;
  /** Written from the requirements, not from the chart. Each is asked about every step, and must call `expect` at some. */
  rules: Record<string, (step: Step) => void>;
}

interface Outcomes {
  done?: unknown[];
  error?: unknown[];
}

export const defineModel = (model: Model) => model;
