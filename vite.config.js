import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = {
  outDir: 'dist/server',
  target: 'node20',
  rolldownOptions: {
    input: { main: 'src/server/cli/main.ts', machines: 'src/package/machines.ts', api: 'src/package/api.ts' },
  },
};

const browser = {
  outDir: 'dist/client',
  manifest: true,
  // One small sheet keeps the order of the cascade the same on every page and host.
  cssCodeSplit: false,
  modulePreload: { polyfill: false },
  assetsInlineLimit: 0,
  rolldownOptions: { input: { boot: 'src/islands/boot.ts' } },
};

export default defineConfig(({ command, isSsrBuild }) => ({
  // Chunks find each other beside the script that loaded them, so one build serves any host page.
  base: command === 'build' && !isSsrBuild ? './' : '/',
  cacheDir: '.cache/vite',
  publicDir: false,
  plugins: [react()],
  css: {
    modules: { generateScopedName: command === 'build' ? 'fc[hash:base64:6]' : '[name]_[local]_[hash:base64:3]' },
  },
  build: { ...(isSsrBuild ? server : browser), reportCompressedSize: false },
}));
