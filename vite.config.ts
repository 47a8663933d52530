import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const loopback = { host: '127.0.0.1', port: 5173 };

const site: UserConfig = {
  // Relative addresses let the site work from any sub-path.
  base: './',
  server: loopback,
  preview: loopback,
  worker: { format: 'es' },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 700 },
};

const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/library',
    minify: false,
    lib: { entry: { index: 'src/index.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/, ...Object.keys(manifest.dependencies)] },
  },
};

export default defineConfig(({ mode }) => (mode === 'library' ? library : site));
