import { defineConfig } from 'vitest/config';

const NEED_SERVICES = ['**/*.services.test.ts', '**/*.browser.test.ts'];
const NOT_SOURCE = ['**/node_modules', 'dist'];

export default defineConfig({
  test: {
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: ['**/*.test.ts'], exclude: [...NEED_SERVICES, ...NOT_SOURCE], isolate: false },
      },
      {
        extends: true,
        test: { name: 'services', include: NEED_SERVICES, exclude: NOT_SOURCE, globalSetup: 'test/global-setup.ts' },
      },
    ],
  },
});
