import { resolve } from 'node:path';
import { importedTitles } from '@throughline/agents/clients';
import { isAbsolutePath } from '@throughline/core/paths';
import { runImport } from '@throughline/runtime/import';
import type { Command } from 'commander';
import { print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { progressLine } from './progress.ts';
import { skippedText, summaryJson, summaryText } from './summary.ts';

interface Flags {
  root?: string;
  refresh?: boolean;
  own?: boolean;
  remote?: string;
  fetch: boolean;
  json?: boolean;
}

export const NO_HISTORY = `Found no history of this repository in the folders of ${importedTitles('or')}. Name a transcript or a folder to import, or run \`throughline init\` to record from now on.`;

export async function importCommand(paths: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.root !== undefined && paths.length === 0)
    command.error('error: --root says where named files were recorded. Name the files or folders too.');
  // Another system's absolute path must stay as it is.
  const root = flags.root === undefined || isAbsolutePath(flags.root) ? flags.root : resolve(flags.root);
  const progress = progressLine();
  const summary = await withProject((project) =>
    runImport(project, {
      paths,
      root,
      refresh: flags.refresh,
      own: flags.own,
      fetch: flags.fetch && (flags.remote ?? true),
      onProgress: progress.show,
    }),
  ).finally(progress.clear);

  const nothing = summary.imported.length === 0;
  if (flags.json) printJson(summaryJson(summary));
  else {
    if (!nothing) print(summaryText(summary));
    else if (paths.length === 0) print(NO_HISTORY);
    if (summary.skipped.length > 0) (nothing ? warn : print)(skippedText(summary.skipped));
  }
  if (nothing && paths.length > 0) {
    warn(`throughline: nothing was imported. Name a transcript of ${importedTitles('or')}, evidence or an export.`);
    process.exitCode = 1;
  }
}
