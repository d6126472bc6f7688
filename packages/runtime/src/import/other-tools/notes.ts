import { counted } from '@throughline/core/text';
import { authorshipRefs, notedCommits } from '@throughline/repository/git';
import type { Imported, ImportJob } from '../importer.ts';

/** Stores nothing: git-ai rewrites its notes with each rebase, so they are read from git when a line is asked about. */
export async function findNotes({ bare, project: { root, git } }: ImportJob): Promise<Imported | null> {
  const commits = bare && git ? await notedCommits(root, await authorshipRefs(root)) : 0;
  if (commits === 0) return null;
  const text = `notes on ${counted(commits, 'commit')}, which \`why\` and \`blame\` read from git`;
  return { kind: 'notes', figures: { commits }, rows: [['git-ai', text]] };
}
