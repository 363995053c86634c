import { expect, test } from 'vitest';
import { withoutDescriptions } from '../../scripts/lean-charts.ts';

/** A chart with `note` wherever a state or a transition can be described, and data of the same name all around. */
const chart = (note) => `
  const item = { description: 'kept' };
  return setup({ actions: { keep: { description: 'kept' } } }).createMachine({
    ${note},
    context: { item, description: 'kept' },
    on: { description: { ${note}, target: '.description' }, 'item.saved': [{ ${note} }, { target: '.open', ${note} }] },
    states: {
      description: { ${note}, meta: { description: 'kept' }, output: { description: 'kept' } },
      open: {
        entry: { type: 'keep', params: { description: 'kept' } },
        always: { ${note}, guard: { type: 'is', params: { description: 'kept' } } },
        after: { 500: { ${note} } },
        invoke: [{ input: { description: 'kept' }, onDone: { ${note} }, onError: [{ ${note} }], onSnapshot: { ${note} } }],
        onDone: { ${note} },
        states: { inner: { ${note} } },
        ${note},
      },
    },
  });`;

const configOf = (code) => new Function('setup', code)(() => ({ createMachine: (config) => config }));

test('only the descriptions of states and transitions are left out', () => {
  const lean = withoutDescriptions(`function chart() {${chart("description: 'For tools.'")}} `);
  expect(configOf(`${lean}; return chart()`)).toEqual(configOf(chart('...{}')));
  expect(lean).toContain("keep: { description: 'kept' }");
});
