import { getAdjacencyMap } from '@xstate/graph';
import { expect } from 'vitest';
import type { Model, Step } from './define-model.ts';
import { simulate, type Position } from './simulation.ts';
import { stateNodes } from './state-nodes.ts';

const MAX_STEPS = 60_000;

const declaredBy = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

export const declaredCount = (machine) => stateNodes(machine.root).flatMap(declaredBy).length;

function describeTransition(transition) {
  const branch = declaredBy(transition.source)
    .filter(({ eventType }) => eventType === transition.eventType)
    .indexOf(transition);
  const target = transition.target?.map(({ id }) => id).join(', ') ?? '(stays)';
  return `${transition.source.id}: ${transition.eventType || 'always'} [branch ${branch + 1}] -> ${target}`;
}

const describeEvent = (event) =>
  event.port ? `${event.port} ${'error' in event ? `fails (${event.error?.code ?? 'error'})` : 'is done'}` : event.type;

const describeWay = (step: Step) =>
  [...step.trail, step]
    .map(({ event, after }) => `  ${describeEvent(event)} -> ${JSON.stringify(after.value)}`)
    .join('\n');

export class BrokenRule extends Error {}

/** A rule leaves `silent` when it first makes an assertion. */
function checkRules(model: Model, { step, ports, timers }: Position, silent: Set<string>) {
  if (step.after.hasTag('busy') && ports.size + timers.size === 0 && step.after.status === 'active') {
    throw new BrokenRule(`A busy state waits for no port and no timer, after\n${describeWay(step)}`);
  }
  for (const [name, rule] of Object.entries(model.rules)) {
    try {
      const assertions = silent.has(name) ? expect.getState().assertionCalls : undefined;
      rule(step);
      if (assertions !== undefined && expect.getState().assertionCalls > assertions) silent.delete(name);
    } catch (cause: any) {
      throw new BrokenRule(`"${name}" is broken: ${cause.message}\n${describeWay(step)}`, { cause });
    }
  }
}

/** Each event type that the model offers in one state and not in another, with the first such state. */
function withheldTypes(offers: { state: unknown; types: string[] }[]): string[] {
  return [...new Set(offers.flatMap(({ types }) => types))].flatMap((type) => {
    const lacking = offers.find(({ types }) => !types.includes(type));
    return lacking ? `${type} in ${JSON.stringify(lacking.state)}` : [];
  });
}

/** Takes every event in every state that the samples can reach, checking each rule at each step. */
export function walk(model: Model) {
  const simulation = simulate(model);
  const silent = new Set(Object.keys(model.rules));
  const offers: { state: unknown; types: string[] }[] = [];
  let steps = 0;

  function eventsAt(position: Position) {
    const { status, value } = position.step.after;
    const events = simulation.events(position);
    const samples = events.filter(({ port, timer }) => !port && !timer);
    if (status === 'active') offers.push({ state: value, types: samples.map(({ type }) => type) });
    return events;
  }

  function checked(position: Position) {
    if (++steps > MAX_STEPS)
      throw new Error(`The walk passed ${MAX_STEPS} steps: the model's key takes too many values.`);
    checkRules(model, position, silent);
    return position;
  }

  for (const input of model.inputs ?? [undefined]) {
    const logic: any = {
      getInitialSnapshot: () => checked(simulation.start(input)),
      transition: (from, event) => checked(simulation.next(from, event)),
    };
    getAdjacencyMap(logic, {
      events: eventsAt as any,
      serializeEvent: ({ type }) => type,
      serializeState: ({ step: { after } }: any) => JSON.stringify([after.value, model.key?.(after.context)]),
    });
  }

  const nodes = stateNodes(simulation.machine.root);
  const declared = nodes.flatMap(declaredBy);
  const untaken = declared.filter((transition) => !simulation.taken.has(transition));
  // A state that is left at once by `always` is seen only as the source of that transition.
  const passed = new Set([...simulation.taken].map(({ source }: any) => source));
  const unreached = nodes.filter(
    (node) => node.type !== 'history' && !simulation.reached.has(node) && !passed.has(node),
  );
  return {
    steps,
    declared: declared.length,
    untaken: untaken.map(describeTransition),
    unreached: unreached.map(({ id }) => id),
    silent: [...silent],
    withheld: withheldTypes(offers),
  };
}
