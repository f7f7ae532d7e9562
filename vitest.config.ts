import { defineConfig } from 'vitest/config';

const NEED_SERVICES = ['**/*.services.test.ts', '**/*.browser.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: ['**/*.test.ts'], exclude: [...NEED_SERVICES, 'node_modules'], isolate: false },
      },
    ],
  },
});
