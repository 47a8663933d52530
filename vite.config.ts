import { defineConfig, type Plugin, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const loopback = { host: '127.0.0.1', port: 5173 };

/**
 * The renderer brings its own shader, but three's built-in ones would all be bundled, since it keeps them in
 * one table. Blanking them keeps the first frame's script small. No built-in material works after this.
 */
const withoutStockShaders: Plugin = {
  name: 'without-stock-shaders',
  load(id) {
    if (/three\/src\/renderers\/shaders\/ShaderChunk\/\w+\.glsl\.js$/.test(id)) return 'export default "";';
    if (/three\/src\/renderers\/shaders\/ShaderLib\/\w+\.glsl\.js$/.test(id)) {
      return 'export const vertex = "", fragment = "";';
    }
    return null;
  },
};

const site: UserConfig = {
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [withoutStockShaders],
  resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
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
    lib: { entry: { index: 'src/index.ts', wirecrawl: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/, ...Object.keys(manifest.dependencies)] },
  },
};

export default defineConfig(({ mode }) => (mode === 'library' ? library : site));
