import type { ShareLevel } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import { prepareShare, removeShare, type SharePreview } from '@throughline/runtime/transfer';
import { canAsk, confirm } from '../shell/ask.ts';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { withFreshProject, withProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';
import { countsJson, countsText, isEmpty, LEVEL_WORDS } from './wording.ts';

interface Flags {
  base?: string;
  remote?: string;
  level?: ShareLevel;
  dryRun?: boolean;
  yes?: boolean;
  remove?: boolean;
  json?: boolean;
}

export async function share(flags: Flags): Promise<void> {
  if (flags.remove) return remove(flags);
  await withFreshProject(async (project) => {
    const { preview, publish } = await prepareShare(project, {
      ...flags,
      level: flags.level ?? project.settings.shareLevel,
    });
    const empty = isEmpty(preview.records);
    if (!flags.json && !empty) print(previewText(preview));
    const asks = canAsk() && !flags.yes && !flags.json;
    const published =
      !empty &&
      !flags.dryRun &&
      (!asks || (await confirm('Publish? Whoever can fetch the repository can read this.', false)));
    if (published) await publish();

    if (flags.json) printJson({ ...preview, records: countsJson(preview.records), published });
    else if (!empty)
      print(published ? '\nPublished. `throughline import` in another clone takes it in.' : '\nNothing was published.');
    if (empty) {
      warn(
        `throughline: no recorded work is among this branch's commits since ${preview.base}. Commit the work, or choose another --base.`,
      );
      process.exitCode = 1;
    }
  });
}

async function remove({ remote, json, dryRun }: Flags): Promise<void> {
  const removed = await withProject((project) => removeShare(project, remote, dryRun === true));
  if (json) printJson({ ...removed, removed: !dryRun });
  else print(`${dryRun ? 'Would remove' : 'Removed'} ${removed.ref}. Clones that have imported it keep their copy.`);
}

function previewText({
  branch,
  base,
  taskIds,
  files,
  unexplained,
  records,
  level,
  bytes,
  signed,
  ref,
  remote,
}: SharePreview): string {
  const some = (names: string[]): string =>
    names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
  const rows = [
    ['Branch', `${branch ?? 'detached HEAD'}, since ${base}`],
    ['Tasks', some(taskIds)],
    [
      'Files',
      some(files) +
        (unexplained.length > 0 ? ` (and ${counted(unexplained.length, 'changed file')} with no record)` : ''),
    ],
    ['Records', `${countsText(records)}, ${Math.ceil(bytes / 1_000)} kB`],
    ['Level', LEVEL_WORDS[level]],
    ['Signed', signed ? 'yes, as git signs your commits' : 'no, since git has commit.gpgSign off'],
    ['To', remote ? `${ref} on ${remote}` : `${ref} in this repository, which has no remote`],
  ];
  return table(rows.map(([label = '', text = '']) => [paint('dim', label), oneLine(text)]));
}
