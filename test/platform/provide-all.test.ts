import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { charts } from '../model/find-charts.ts';

const PROBE = '.cache/provide-all-probe.ts';

const runtimeSource = readdirSync('src/runtime')
  .map((file) => readFileSync(`src/runtime/${file}`, 'utf8'))
  .join();
const browserCharts = charts.filter(({ machine }) => runtimeSource.includes(`provideAll(${machine.id}Machine`));

/** One call that provides everything, and one for each name left out. Only XState's own actions have `resolve`. */
function callsFor({ machine: { id, implementations } }) {
  const actors = Object.keys(implementations.actors);
  const actions = Object.keys(implementations.actions).filter((name) => !implementations.actions[name].resolve);
  return [undefined, ...actors, ...actions].map((forgotten) => {
    const given = (names) => names.filter((name) => name !== forgotten).map((name) => `${name}: anything`);
    const ports = `actors: { ${given(actors)} }${actions.length > 0 ? `, actions: { ${given(actions)} }` : ''}`;
    return { chart: id, forgotten, code: `provideAll(${id}Machine, { ${ports} });` };
  });
}

function compile(lines) {
  mkdirSync('.cache', { recursive: true });
  writeFileSync(PROBE, lines.join('\n'));
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, types: [] }, '.');
  const program = ts.createProgram([PROBE], options);
  const file = program.getSourceFile(PROBE)!;
  return program.getSemanticDiagnostics(file).map(({ start, messageText }) => ({
    line: file.getLineAndCharacterOfPosition(start!).line,
    text: ts.flattenDiagnosticMessageText(messageText, ' '),
  }));
}

test('a chart compiles with all of its ports and actions, and not without any one of them', () => {
  const calls = browserCharts.flatMap(callsFor);
  const errors = compile([
    ...calls.map(({ code }) => code),
    ...browserCharts.map(({ name, machine }) => `import { ${machine.id}Machine } from '../machines/${name}.ts';`),
    `import { provideAll } from '../src/runtime/provide-all.ts';`,
    'declare const anything: never;',
  ]);

  expect(browserCharts).toHaveLength(runtimeSource.match(/provideAll\(/g)!.length);
  expect(errors.map(({ line, text }) => [calls[line]?.chart, /Property '(\w+)' is missing/.exec(text)?.[1]])).toEqual(
    calls.filter(({ forgotten }) => forgotten).map(({ chart, forgotten }) => [chart, forgotten]),
  );
});
