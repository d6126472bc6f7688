import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite would take graphql's ES build, while Node gives Yoga and Pothos the CommonJS one, and the two don't mix.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    setupFiles: ['test/kit/setup.ts'],
    // Vitest would leave a core free, which is half of a small CI machine, and much of a test is waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Tests start real processes and servers. No test asserts on time, so these only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
