// Imports run one way. docs/architecture.md explains the layers.
const folders = (...names) => `^(${names.map((name) => (name === 'machines' ? name : `src/${name}`)).join('|')})/`;
const OWN_CODE = '^(src|machines)/';

function mayImportOnly(layer, ...others) {
  return {
    name: `${layer}-imports`,
    comment: `${layer} may import ${['itself', ...others].join(', ')}.`,
    severity: 'error',
    from: { path: folders(layer) },
    to: { path: OWN_CODE, pathNot: folders(layer, ...others) },
  };
}

export default {
  forbidden: [
    mayImportOnly('domain'),
    mayImportOnly('machines', 'domain'),
    mayImportOnly('api', 'domain'),
    mayImportOnly('platform', 'domain'),
    mayImportOnly('ui', 'domain'),
    mayImportOnly('runtime', 'domain', 'machines', 'api', 'platform'),
    mayImportOnly('features', 'domain', 'machines', 'api', 'runtime', 'ui'),
    mayImportOnly('islands', 'domain', 'api', 'runtime', 'ui', 'features'),
    mayImportOnly('viewer', 'domain', 'machines'),
    {
      name: 'charts-need-only-xstate',
      severity: 'error',
      from: { path: folders('machines') },
      to: { pathNot: [OWN_CODE, 'node_modules/xstate/'] },
    },
    {
      name: 'features-stand-apart',
      severity: 'error',
      from: { path: '^src/features/([^/]+)/' },
      to: { path: folders('features'), pathNot: '^src/features/$1/' },
    },
    {
      name: 'views-get-charts-from-the-runtime',
      comment: 'A view may name the type of a chart, and ask the fulfilment chart what an order can do next.',
      severity: 'error',
      from: { path: folders('features') },
      to: { path: folders('machines'), pathNot: '^machines/fulfilment', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'only-pages-render-views',
      severity: 'error',
      from: { path: folders('server'), pathNot: folders('server/entry/pages') },
      to: { path: OWN_CODE, pathNot: [folders('server', 'domain'), '^machines/fulfilment'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
