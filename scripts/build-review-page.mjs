// Builds what `review --html` needs: the Review view as one script and one style sheet, and the GraphQL that it draws.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import config from '../apps/web/vite.config.js';
import { root as workspace } from './workspace.mjs';

const root = join(workspace, 'apps/web');

export async function buildReviewPage(file) {
  const { output } = await build({
    root,
    logLevel: 'warn',
    build: {
      write: false,
      cssCodeSplit: false,
      rolldownOptions: { input: join(root, 'src/review/main.tsx'), output: { format: 'iife' } },
    },
  });
  const { module: queries } = await runnerImport(join(root, 'src/review/queries.ts'), {
    root,
    logLevel: 'warn',
    environments: { inline: { resolve: { conditions: config.resolve.conditions } } },
  });
  const { code } = output.find(({ type }) => type === 'chunk');
  const { source: style } = output.find(({ fileName }) => fileName.endsWith('.css'));
  // In HTML these would end the script or change how it is read. They occur only in strings and patterns.
  const script = code.replace(/<(?=\/?script|!--)/gi, '\\x3c');
  writeFileSync(file, JSON.stringify({ script, style, ...queries }));
}
