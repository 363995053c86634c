import type { AnyStateMachine } from 'xstate';

/** What the chart cannot know but the next step depends on, such as which card the diner typed. */
type Facts = Record<string, any>;

/** The simulated chart at one point of a path. */
export interface Moment {
  context: any;
  matches(value: any): boolean;
  facts: Facts;
}

/** Something that the diner, the network or the clock does, and the events that the chart gets from it. */
export interface Move {
  /** The move is open wherever the chart takes the first of these. */
  events: any[] | ((now: Moment) => any[]);
  when?(now: Moment): unknown;
  facts?: Facts | ((now: Moment) => Facts);
  /** Does it in the browser. For a timer, the clock has been moved already. */
  act?(diner: any, now: Moment): Promise<unknown>;
  /** The page loads afresh, and the chart with it. */
  reloads?: boolean;
  /** Nothing follows this move. */
  ends?: boolean;
  /** No actor is running afterwards, so only the screen is checked. */
  offstage?: boolean;
}

export interface Tour {
  machine: AnyStateMachine;
  /** Requests that are held until a move answers them, each matched against `METHOD /path?query`. */
  requests: Record<string, RegExp>;
  starts: Record<string, Move & { input?: unknown }>;
  moves: Record<string, Move>;
  /** Outcomes of the ports that need no network, and so end at once. */
  instant?(now: Moment): any[];
  /** What of the context decides which moves are open. It must take few values. */
  key?(context: any): unknown;
  /** A check for each state that a diner can see. */
  screens: Record<string, (diner: any, now: Moment) => Promise<unknown>>;
  /** The other states, each with the reason why it is over before a screen is drawn. */
  unseen: Record<string, string>;
}

export const defineTour = (tour: Tour) => tour;

export const done = (port: string, output?: unknown) => ({ port, output });
export const fails = (port: string, error: unknown = new Error('failed')) => ({ port, error });
export const timer = (delay: number) => ({ delay });
