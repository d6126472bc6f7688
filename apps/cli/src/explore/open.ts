import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runImport } from '@throughline/runtime/import';
import type { Project } from '@throughline/runtime/project';
import { NO_HISTORY } from '../import/import.ts';
import { progressLine } from '../import/progress.ts';
import { skippedText, summaryText } from '../import/summary.ts';
import { serveProject } from '../serve/serve.ts';
import { print } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { openInBrowser } from './browser.ts';

interface Flags {
  port?: string;
  browser: boolean;
}

/** The settings that the demo follows. Any other could send its made-up records to a real store. */
const SERVING = ['COT_PORT', 'COT_ALLOWED_HOSTS', 'COT_ALLOWED_ORIGINS', 'COT_PUBLIC_URL', 'COT_LOG_LEVEL'];

const UNFETCHED = 'If git-ai or Entire was used here, `throughline import` says what to fetch.';

export function open(folder: string, flags: Flags): Promise<void> {
  return withProject(
    async (project) => {
      const progress = progressLine();
      const summary = await runImport(project, { onProgress: progress.show }).finally(progress.clear);
      print(summary.imported.length > 0 ? summaryText(summary) : `${NO_HISTORY} ${UNFETCHED}`);
      if (summary.skipped.length > 0) print(skippedText(summary.skipped));
      await show(project, flags);
    },
    { cwd: folder, flags: { port: flags.port } },
  );
}

export async function demo(flags: Flags): Promise<void> {
  const { buildDemo } = await import('./demo/index.ts');
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'throughline-demo-')));
  try {
    const { root, sources } = await buildDemo(folder);
    const env = Object.fromEntries(SERVING.map((name) => [name, process.env[name]]));
    await withProject(
      async (project) => {
        await runImport(project, { paths: sources, env });
        print(`This bookshop and its agents' sessions are made up. Until you stop this, it lies in ${root}`);
        print('There you can also try: throughline why src/pricing/total.ts:13');
        print('Its branch catalogue-fixes waits in the Review tab.');
        await show(project, flags);
      },
      { cwd: root, env, flags: { port: flags.port } },
    );
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function show(project: Project, { browser }: Flags): Promise<void> {
  return serveProject(project, (url) => {
    print(`\nThroughline is at ${url}`);
    if (browser) openInBrowser(url);
  });
}
