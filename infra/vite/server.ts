import { defineConfig } from 'vite';

/** Bundles a Node entry point, which the launcher names with `--ssr`. Packages stay outside the bundle. */
export default defineConfig({
  publicDir: false,
  build: {
    target: 'node24',
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: 'main.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
