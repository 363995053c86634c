import { createActor, fromTransition } from 'xstate';
import type { Model, Step } from './define-model.ts';

const idleActor = fromTransition((state) => state, undefined);

/** A chart's state, with the ports at work and the timers pending in it. */
export interface Position {
  status: 'active';
  step: Step;
  ports: Map<string, { port: string; input: unknown }>;
  timers: Map<string, { event: object; delay: number }>;
}

/** A chart as pure transitions: nothing runs, and every effect is noted. */
export function simulate(model: Model) {
  const actors = Object.fromEntries(Object.keys(model.machine.implementations.actors).map((name) => [name, idleActor]));
  const machine = model.machine.provide({ actors });
  const taken = new Set();
  const reached = new Set();
  const self = createActor(idleActor);
  self.system.inspect((seen: any) => {
    if (seen.type !== '@xstate.microstep') return;
    for (const transition of seen._transitions) taken.add(transition);
    for (const node of seen.snapshot._nodes) reached.add(node);
  });

  function advance(from: Position | undefined, event, transition): Position {
    const ports = new Map(from?.ports);
    const timers = new Map(from?.timers);
    const effects = { started: [], actions: [], emitted: [], timers: [] } as any;
    timers.delete(event.timer);
    if (event.port) ports.delete(event.actorId);

    function note({ type, params }) {
      if (type === 'xstate.spawnChild') {
        const started = { port: params.src, input: params.input };
        ports.set(params.actorRef.id, started);
        effects.started.push(started);
      } else if (type === 'xstate.stopChild') ports.delete(params?.id);
      else if (type === 'xstate.cancel') timers.delete(params.sendId);
      else if (type === 'xstate.emit') effects.emitted.push(params.event);
      else if (type !== 'xstate.raise') effects.actions.push({ type, params });
      else if (params.delay !== undefined) {
        timers.set(params.id ?? JSON.stringify(params.event), params);
        effects.timers.push(params.delay);
      }
    }

    const nothing = () => undefined;
    const after = transition({
      self,
      system: self.system,
      id: '',
      sessionId: '',
      logger: nothing,
      defer: nothing,
      emit: nothing,
      stopChild: nothing,
      actionExecutor: note,
    });
    if (after.status === 'error') throw after.error;
    for (const node of after._nodes) reached.add(node);
    const step = {
      ...effects,
      before: from?.step.after ?? after,
      event,
      after,
      running: [...ports.values()].map(({ port }) => port),
      elapsed: (from?.step.elapsed ?? 0) + (event.timer ? event.delay : 0),
      trail: from ? [...from.step.trail, from.step] : [],
    };
    return { status: 'active', step, ports, timers };
  }

  function outcomes(actorId, { port, input }, snapshot) {
    const given = model.ports?.[port];
    const awaitsDone = snapshot._nodes.some((node) => node.transitions.has(`xstate.done.actor.${actorId}`));
    const { done = awaitsDone ? [undefined] : [], error = [new Error('failed')] } =
      (typeof given === 'function' ? given(input, snapshot) : given) ?? {};
    return [
      ...done.map((output) => ({ type: `xstate.done.actor.${actorId}`, actorId, port, output })),
      ...error.map((error) => ({ type: `xstate.error.actor.${actorId}`, actorId, port, error })),
    ];
  }

  return {
    machine,
    taken,
    reached,
    start: (input) =>
      advance(undefined, { type: 'xstate.init', input }, (scope) => machine.getInitialSnapshot(scope, input)),
    next: (from: Position, event) => advance(from, event, (scope) => machine.transition(from.step.after, event, scope)),
    /** Whatever can happen next: a sample event, a port's outcome or a timer. */
    events({ step: { after }, ports, timers }: Position) {
      if (after.status !== 'active') return [];
      return [
        ...(typeof model.events === 'function' ? model.events(after) : (model.events ?? [])),
        ...[...ports].flatMap(([actorId, started]) => outcomes(actorId, started, after)),
        ...[...timers].map(([timer, { event, delay }]) => ({ ...event, timer, delay })),
      ];
    },
  };
}
