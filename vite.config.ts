import react from '@vitejs/plugin-react';
import { defineConfig, type BuildEnvironmentOptions, type Rolldown } from 'vite';
import { coreFont } from './scripts/core-font.ts';
import { eagerCompile } from './scripts/eager-compile.ts';
import { leanCharts } from './scripts/lean-charts.ts';
import { namedClasses } from './scripts/named-classes.ts';
import { noMutations } from './scripts/no-mutations.ts';
import { sourceMaps } from './scripts/source-maps.ts';

const server: BuildEnvironmentOptions = {
  outDir: 'dist/server',
  target: 'node20',
  rolldownOptions: {
    input: {
      main: 'src/server/entry/cli/main.ts',
      'import-thread': 'src/server/entry/import/office/thread.ts',
      machines: 'src/package/machines.ts',
      testing: 'src/package/testing.ts',
      api: 'src/package/api.ts',
    },
  },
};

/** Whether the menu page runs the module, going by static imports. */
function isOnMenuPage(id: string, graph: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (/\/islands\/(boot\.ts|areas\/(header|store)\.tsx|not-found\.tsx|placement\.ts)$/.test(id)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return (graph.getModuleInfo(id)?.importers ?? []).some((importer) => isOnMenuPage(importer, graph, seen));
}

// Left alone, each small module that two screens share becomes a request, and compresses badly.
const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // Apart, so that it stays cached across releases.
  { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
  {
    debugName: 'what every page needs',
    name: (id, graph) => (isOnMenuPage(id, graph) ? 'boot' : null),
    test: (id) => !/node_modules|\/features\/(menu|cart|basics)\/|order-basics\.ts$|\/areas\/store\.tsx$/.test(id),
  },
  { name: 'basics', test: /\/features\/basics\/|order-basics\.ts$/ },
  { name: 'tags', test: /\/src\/platform\/(tag-manager|waiting-events|load-script|replay-draw)\./ },
  {
    name: 'parts',
    test: /\/useQueries\.|\/src\/(ui\/|runtime\/(profile|obstacles|use-other-times)|domain\/(\w+\/)?(card\.|contact|hours|pick|store-address|store-filters|wording))/,
    minShareCount: 2,
  },
];

const browser: BuildEnvironmentOptions = {
  outDir: 'dist/client',
  // The README's supported browsers. The styles need `:has()` and `color-mix()`, which no build can supply.
  target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'],
  manifest: true,
  // One small sheet keeps the order of the cascade the same on every page and host.
  cssCodeSplit: false,
  modulePreload: { polyfill: false },
  assetsInlineLimit: 0,
  rolldownOptions: { input: { boot: 'src/islands/boot.ts' }, output: { codeSplitting: { groups: chunkGroups } } },
};

const office: BuildEnvironmentOptions = {
  ...browser,
  outDir: 'dist/office',
  rolldownOptions: { input: { office: 'src/office/boot.tsx' } },
};

const viewer: BuildEnvironmentOptions = {
  ...browser,
  outDir: 'dist/viewer',
  // It holds every chart, and only a developer's own machine serves it.
  chunkSizeWarningLimit: 1500,
  rolldownOptions: {
    input: { viewer: 'src/viewer/boot.tsx', feed: 'src/viewer/live/feed.ts' },
    preserveEntrySignatures: 'exports-only',
  },
};

export default defineConfig(({ command, isSsrBuild, mode }) => ({
  // Chunks find each other beside the script that loaded them, so one build serves any host page.
  base: command === 'build' && !isSsrBuild ? './' : '/',
  cacheDir: '.cache/vite',
  publicDir: false,
  plugins: [react(), coreFont, leanCharts, namedClasses, noMutations, eagerCompile, sourceMaps],
  // React has this hook, so the libraries' stand-in for older versions need not be downloaded.
  resolve: { alias: isSsrBuild ? [] : [{ find: /^use-sync-external-store\/shim$/, replacement: 'react' }] },
  // Node takes 13 MB to load Kysely's 300 files one by one.
  ssr: { noExternal: command === 'build' ? ['kysely', 'valibot'] : [] },
  css: {
    modules: { generateScopedName: command === 'build' ? 'fc[hash:base64:6]' : '[name]_[local]_[hash:base64:3]' },
  },
  build: { ...(isSsrBuild ? server : ({ office, viewer }[mode] ?? browser)), reportCompressedSize: false },
}));
