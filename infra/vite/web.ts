import { fileURLToPath } from 'node:url';
import { minifyContractRouter } from '@orpc/contract';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { contract } from '../../core/contract/index.ts';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The client needs only each route's method and path, which keeps zod and the schemas out of the shared script. */
function contractRoutes(): Plugin {
  const name = 'virtual:contract-routes';
  const routes = JSON.stringify(minifyContractRouter(contract), (key, value) =>
    key === 'summary' ? undefined : value,
  );
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? `export default ${routes}` : undefined),
  };
}

export default defineConfig({
  root: fromRoot('web'),
  plugins: [react(), contractRoutes()],
  build: {
    outDir: fromRoot('dist/web'),
    emptyOutDir: true,
    // The content security policy allows no inline fonts or styles.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
    },
  },
});
