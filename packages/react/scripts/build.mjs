// Builds the package for publishing: dist/index.js, its types, and dist/styles.css.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateOutput } from '@gql.tada/cli-utils';
import { build } from 'tsdown';
import { build as buildWithVite } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const outDir = join(root, 'dist');

await generateOutput({ tsconfig: join(root, 'tsconfig.json') });
await build({
  config: false,
  cwd: root,
  entry: 'src/index.ts',
  outDir,
  platform: 'browser',
  dts: true,
  checks: { pluginTimings: false },
  banner: { js: "'use client';" },
  logLevel: 'warn',
});
await buildWithVite({
  root,
  logLevel: 'warn',
  build: {
    outDir,
    emptyOutDir: false,
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: { input: join(root, 'src/styles.css'), output: { assetFileNames: 'styles.css' } },
  },
});
