// Stately's editor reads a chart's source without running it, and drops whatever is not written out in place.
import { readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { charts } from './find-charts.ts';

/** Data for the running chart, which is no part of its drawing. */
const COMPUTED_AT_RUN_TIME = ['context', 'input', 'output', 'params'];
const GUARD_BUILDERS = ['and', 'or', 'not', 'stateIn'];

function partsNotWrittenOut(node): any[] {
  if (node.type === 'Literal') return [];
  if (node.type === 'ArrayExpression') return node.elements.flatMap(partsNotWrittenOut);
  if (node.type === 'ObjectExpression') return node.properties.flatMap(partsNotWrittenOut);
  if (node.type === 'CallExpression' && GUARD_BUILDERS.includes(node.callee.name)) {
    return node.arguments.flatMap(partsNotWrittenOut);
  }
  if (node.type !== 'Property' || node.computed) return [node];
  return COMPUTED_AT_RUN_TIME.includes(node.key.name) ? [] : partsNotWrittenOut(node.value);
}

function lostOnImport(source: string) {
  const calls = parseAst(source, { lang: 'ts' })
    .body.flatMap((statement: any) => statement.declaration?.declarations ?? [])
    .filter(({ init }) => init.callee?.property?.name === 'createMachine');
  expect(calls).toHaveLength(1);
  return partsNotWrittenOut(calls[0].init.arguments[0]).map(({ start, end }) => source.slice(start, end));
}

test.each(charts)('$name is a literal, with named guards, actions and actors', ({ name }) => {
  expect(lostOnImport(readFileSync(`machines/${name}.ts`, 'utf8'))).toEqual([]);
});

test('spreads, constants, built states and unnamed actions are found', () => {
  const config = '{ initial: FIRST, states: { ...shared, a: waiting(), [b]: {}, c: { entry: () => {} } } }';
  const lost = lostOnImport(`export const chart = setup({}).createMachine(${config});`);
  expect(lost).toEqual(['FIRST', '...shared', 'waiting()', '[b]: {}', '() => {}']);
});
