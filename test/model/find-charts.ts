import { StateMachine } from 'xstate';

const chartFiles = import.meta.glob('../../machines/*.ts', { eager: true });
const modelFiles = import.meta.glob('./charts/*.model.ts', { import: 'default' });
const wanted = process.env.CHARTS?.split(' ').filter(Boolean) ?? [];

/** Every chart under machines/, or those that CHARTS names. */
export const charts = Object.entries<any>(chartFiles)
  .flatMap(([path, exported]) =>
    Object.values<any>(exported)
      .filter((value) => value instanceof StateMachine)
      .map((machine) => ({ name: path.replace(/^.*\/|\.ts$/g, ''), machine })),
  )
  .filter(({ name }) => wanted.length === 0 || wanted.includes(name));

export async function modelOf(name): Promise<any> {
  const load = modelFiles[`./charts/${name}.model.ts`];
  if (!load) throw new Error(`machines/${name}.ts has no test/model/charts/${name}.model.ts`);
  return load();
}
