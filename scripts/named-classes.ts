import type { Plugin } from 'vite';

const STYLES_IMPORT = /^import (\w+) from (?=['"].*\.module\.css['"])/gm;

/**
 * A Vite plug-in that imports a CSS module's classes by name, so that the bundle has the generated names alone and not
 * each module's table of them. A file that looks a class up, as in `styles[size]`, keeps the table.
 */
export const namedClasses: Plugin = {
  name: 'forecourt:named-classes',
  enforce: 'pre',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  transform: {
    filter: { id: /\/src\/.*\.tsx$/ },
    handler: (code) => ({
      code: code.replace(STYLES_IMPORT, (whole, name: string) =>
        code.includes(`${name}[`) ? whole : `import * as ${name} from `,
      ),
      // Only the import's own line moves.
      map: null,
    }),
  },
  // A class such as `new` cannot be imported by name.
  onLog(_level, { code, message }) {
    if (code === 'IMPORT_IS_UNDEFINED') this.error(message);
  },
};
