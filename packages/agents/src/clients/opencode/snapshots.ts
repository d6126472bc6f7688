import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { baseName, repositoryPath } from '@throughline/core/paths';
import type { JsonObject } from '@throughline/core/records';
import { movesTree } from '../../commands/files.ts';
import { hunksOf } from '../../commands/patch.ts';
import { nameOf, objectOf, partsOf, textOf } from '../../steps/fields.ts';
import { type Call, newEdit } from '../../steps/model.ts';
import { inDatabase } from '../../transcripts/address.ts';
import { entriesOf } from '../../transcripts/folders.ts';
import { mayWrite } from '../../watch/read-only.ts';

const TREE = /^[\da-f]{40,64}$/;
const MAX_FILES = 20;
/** A formatter's lines aren't the agent's writing. */
const FORMATS = /prettier|fmt\b|format|\b(?:black|isort|ruff|biome|eslint)\b/;

/** The folder in which the client keeps a git tree of the project from before and after each reply, for about a week. */
export function snapshotsBeside(address: string): string | null {
  const file = inDatabase(address)?.file;
  return file ? join(dirname(file), 'snapshot') : null;
}

/**
 * Gives a reply's commands the changes that its snapshots show. The person may have been editing meanwhile, so a file
 * counts only where one command names it, and no other call changed it.
 */
export function addShellEdits(
  calls: readonly Call[],
  info: JsonObject,
  parts: readonly JsonObject[],
  project: string,
): void {
  const changed = parts.flatMap(({ type, files }) => (type === 'patch' ? partsOf(files) : []));
  if (changed.length === 0 || calls.some(({ tool, command }) => tool === 'task' || movesTree(command ?? ''))) return;
  const treesOf = (wanted: string): string[] =>
    parts.flatMap(({ type, snapshot }) =>
      type === wanted && TREE.test(nameOf(snapshot) ?? '') ? String(snapshot) : [],
    );
  const [before, after] = [treesOf('step-start')[0], treesOf('step-finish').at(-1)];
  const root = textOf(objectOf(info.path).root);
  if (!before || !after || !root) return;
  const told = calls.flatMap(({ edits }) => edits.flatMap(({ path, previousPath }) => [path, previousPath ?? path]));
  for (const path of changed.slice(0, MAX_FILES)) {
    const inside = repositoryPath(path, root);
    if (inside === null || told.some((each) => each.endsWith(baseName(inside)))) continue;
    const [call, ...others] = calls.filter(({ command }) => command?.includes(baseName(inside)) && mayWrite(command));
    if (call?.outcome !== 'succeeded' || others.length > 0 || FORMATS.test(call.command ?? '')) continue;
    const diff = diffOf(project, [before, after, '--', inside]);
    if (!diff?.includes('\n@@')) continue;
    const change = /^new file mode/m.test(diff) ? 'created' : /^deleted file mode/m.test(diff) ? 'deleted' : 'modified';
    call.edits.push(newEdit({ path, change, ...(change !== 'deleted' && { patch: hunksOf(diff) }) }));
  }
}

/** Newer versions have a git directory for each of the project's worktrees. */
function diffOf(project: string, range: string[]): string | null {
  const folders = [project, ...entriesOf(project).map(({ name }) => join(project, name))];
  for (const folder of folders.filter((each) => existsSync(join(each, 'objects')))) {
    const args = [
      '--literal-pathspecs',
      '--git-dir',
      folder,
      'diff-tree',
      '-r',
      '-p',
      '--no-ext-diff',
      '--no-textconv',
    ];
    const { status, stdout } = spawnSync('git', [...args, ...range], {
      cwd: folder,
      encoding: 'utf8',
      windowsHide: true,
    });
    if (status === 0) return stdout;
  }
  return null;
}
