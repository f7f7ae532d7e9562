import { defineConfig } from 'vitest/config';

const NEED_SERVICES = ['**/*.services.test.ts', '**/*.browser.test.ts'];
const NEED_REGISTRY = ['**/*.package.test.ts'];
const NOT_SOURCE = ['**/node_modules', 'dist'];

const SUITE = [
  {
    name: 'pure',
    include: ['**/*.test.ts'],
    exclude: [...NEED_SERVICES, ...NEED_REGISTRY, ...NOT_SOURCE],
  },
  { name: 'services', include: NEED_SERVICES, exclude: NOT_SOURCE, globalSetup: 'test/global-setup.ts' },
];

const PACKAGE_CHECK = [{ name: 'package', include: NEED_REGISTRY, exclude: NOT_SOURCE, testTimeout: 600_000 }];

export default defineConfig(({ mode }) => ({
  test: {
    setupFiles: ['test/seed-properties.ts'],
    // Each file makes its own app and database, so loading the modules afresh for each would only cost time.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: (mode === 'package' ? PACKAGE_CHECK : SUITE).map((test) => ({ extends: true as const, test })),
  },
}));
