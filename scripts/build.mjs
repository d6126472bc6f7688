// Bundles the command and the page into dist/. With --cli it leaves the page as it is.
// With --pack the result needn't run from this checkout.
import { chmodSync, copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, root } from './workspace.mjs';

install({ toRun: !process.argv.includes('--pack') });

const { build } = await import('tsdown');
const dist = join(root, 'dist');
// The Elasticsearch client requires these. Bundled as CommonJS, their own `require_*` names shadow the bundler's.
const openTelemetryAsModules = {
  name: 'opentelemetry-as-modules',
  resolveId: {
    filter: { id: /^@opentelemetry\// },
    handler(id, importer) {
      return this.resolve(id, importer, { kind: 'import-statement' });
    },
  },
};
// What a command needs in order to answer is one file, since Node takes longer to find 40 small ones than to run them.
const CHUNKS = [
  { name: 'shell', test: /core.src.errors|cli.src.shell.output/, priority: 2 },
  { name: 'commands', test: /cli.src.program\.ts/, priority: 1 },
  { name: 'answering', test: /cli.src.lines.why\.ts|store-sqlite.src.index\.ts/ },
];
// Only SQLite's native part stays outside the bundle. Its loader would search a dozen folders for it, from its own.
const SQLITE_ADDON = 'better-sqlite3/build/Release/better_sqlite3.node';
const sqliteAddonByPath = {
  name: 'sqlite-addon-by-path',
  resolveId: { filter: { id: /^bindings$/ }, handler: () => '\0sqlite-addon.cjs' },
  load: { filter: { id: /sqlite-addon\.cjs$/ }, handler: () => `module.exports = () => require('${SQLITE_ADDON}');` },
};
// graphql-jit loads a serializer that we never ask for, and a schema validator with it.
const withoutSerializer = {
  name: 'without-serializer',
  resolveId: { filter: { id: /^fast-json-stringify$/ }, handler: () => '\0no-serializer.cjs' },
  load: { filter: { id: /no-serializer\.cjs$/ }, handler: () => 'module.exports = null;' },
};
const common = {
  config: false,
  cwd: root,
  format: 'cjs',
  platform: 'node',
  target: 'node20.19',
  dts: false,
  logLevel: 'warn',
  failOnWarn: true,
  deps: { neverBundle: [SQLITE_ADDON], alwaysBundle: ['better-sqlite3'], onlyBundle: false },
  // Its default entry finds its own files at run time, which a bundle can't do.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  plugins: [sqliteAddonByPath, openTelemetryAsModules, withoutSerializer],
  checks: { legacyCjs: false },
  // Otherwise graphql looks for a second copy of itself at every field of every answer.
  define: { 'process.env.NODE_ENV': '"production"' },
};
await build({
  ...common,
  entry: {
    main: 'apps/cli/src/main.ts',
    'serve-worker': 'apps/cli/src/serve/worker.ts',
    'import-worker': 'packages/runtime/src/import/transcripts/worker.ts',
  },
  outDir: join(dist, 'cli'),
  outputOptions: { codeSplitting: { groups: CHUNKS }, comments: { legal: true, annotation: false, jsdoc: false } },
});
await build({
  ...common,
  entry: { hook: 'apps/cli/src/capture/hook.ts' },
  outDir: dist,
  clean: false,
  outputOptions: { comments: false },
});
await build({ ...common, entry: { action: 'apps/action/src/main.ts' }, outDir: dist, clean: false });
copyFileSync(join(root, 'apps/cli/src/launcher.cjs'), join(dist, 'throughline.cjs'));
copyFileSync(join(root, 'apps/cli/src/code-cache.cjs'), join(dist, 'code-cache.cjs'));
chmodSync(join(dist, 'throughline.cjs'), 0o755);

const page = join(root, 'apps/web');
if (!process.argv.includes('--cli') && existsSync(page)) {
  const vite = await import('vite');
  await vite.build({ root: page, logLevel: 'warn', build: { outDir: join(dist, 'web'), emptyOutDir: true } });
  const { buildReviewPage } = await import('./build-review-page.mjs');
  await buildReviewPage(join(dist, 'review-page.json'));
}
