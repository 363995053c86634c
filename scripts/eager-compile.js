/**
 * A Vite plug-in that has Chromium compile each chunk whole, on another thread while it downloads. Otherwise each
 * function is compiled on the main thread at its first call, which doubles the wait after a first tap.
 */
export const eagerCompile = (isLeftLazy) => ({
  name: 'forecourt:eager-compile',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  generateBundle: {
    // The comment counts only as a file's first line.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && !isLeftLazy(file.name)) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
