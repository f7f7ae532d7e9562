import type { Handler } from './handler.ts';

const byFeature = import.meta.glob<Handler[]>(['./handlers/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' });

export const handlers: Handler[] = Object.values(byFeature).flat();
