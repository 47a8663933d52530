import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: 'install.ts',
    testTimeout: 120_000,
    fileParallelism: false,
  },
});
