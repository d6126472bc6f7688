import { fileURLToPath } from 'node:url';

export default {
  // Relative, so that a proxy can serve the page under any prefix.
  base: './',
  resolve: { conditions: ['@throughline/source', 'module', 'browser', 'development|production'] },
  css: { postcss: fileURLToPath(new URL('../../packages/react', import.meta.url)) },
  build: {
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    chunkSizeWarningLimit: 760,
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
};
