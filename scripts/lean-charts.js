import { Visitor } from 'vite';

/** A Vite plug-in that leaves the charts' descriptions, which only tools read, out of what diners download. */
export const leanCharts = {
  name: 'forecourt:lean-charts',
  enforce: 'post',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  transform: {
    filter: { id: /\/machines\/[\w-]+\.ts$/ },
    handler(code) {
      const descriptions = [];
      new Visitor({
        Property: (node) => node.key.name === 'description' && node.value.type === 'Literal' && descriptions.push(node),
      }).visit(this.parse(code));
      return descriptions.reduceRight(
        (text, { start, end }) => text.slice(0, start) + text.slice(end).replace(/^\s*,/, ''),
        code,
      );
    },
  },
};
