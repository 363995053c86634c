import type { Plugin } from 'vite';

/**
 * A Vite plug-in that leaves TanStack Query's mutations out of what diners download. Every change goes through a
 * chart, but `QueryClient` imports their code regardless.
 */
export const noMutations: Plugin = {
  name: 'forecourt:no-mutations',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  load: {
    filter: { id: /\/query-core\/build\/modern\/mutationCache\.js$/ },
    handler: () => 'export class MutationCache { async resumePausedMutations() {} clear() {} }',
  },
  renderChunk(_code, { modules }) {
    const isUsed = Object.entries(modules).some(([id, part]) => id.endsWith('/useMutation.js') && part.renderedLength);
    if (isUsed) this.error('`useMutation` is left out of the build. Use a chart, such as `request`.');
  },
};
