import { afterAll, describe, expect, test } from 'vitest';
import { charts, modelOf } from './find-charts.ts';
import { stateNodes } from './state-nodes.ts';
import { summarize } from './summary.ts';
import { declaredCount, walk } from './walk.ts';

let covered = 0;

afterAll(() => {
  const declared = charts.reduce((sum, { machine }) => sum + declaredCount(machine), 0);
  summarize(`${covered} of ${declared} transitions covered`);
});

describe.each(charts)('$name', ({ name, machine }) => {
  test('every transition is taken, and every rule holds at every step', async () => {
    const model = await modelOf(name);
    expect(model.machine.config).toBe(machine.config);
    const { declared, untaken, unreached, silent, withheld, steps } = walk(model);
    covered += declared - untaken.length;
    summarize(
      `${name}: ${declared - untaken.length}/${declared} transitions, ${Object.keys(model.rules).length} rules, ${steps} steps`,
    );
    expect({ unreached, untaken }).toEqual({ unreached: [], untaken: [] });
    expect(silent, 'rules that never call `expect`').toEqual([]);
    expect(withheld, 'event types that some states are not offered').toEqual([]);
  });

  test('every state is described, and handles the failure of whatever it invokes', () => {
    const undescribed = stateNodes(machine.root).filter(({ description }) => !description);
    expect(undescribed.map(({ id }) => id)).toEqual([]);
    const unhandled = stateNodes(machine.root).filter((node) => node.invoke.some(({ onError }) => !onError));
    expect(unhandled.map(({ id }) => id)).toEqual([]);
  });
});
