import { OFFLINE } from './objects.ts';
import { tryGit } from './run.ts';

export const AI_NOTES = 'refs/notes/ai';

/** The standard's own ref first, then those that git-ai fetches each remote's notes into. */
export async function authorshipRefs(root: string): Promise<string[]> {
  const listed = await tryGit(root, ['for-each-ref', '--format=%(refname)', AI_NOTES, `${AI_NOTES}-remote`], OFFLINE);
  return listed?.split('\n').filter(Boolean) ?? [];
}

export async function authorshipNotes(root: string, shas: readonly string[]): Promise<Map<string, string>> {
  const notes = new Map<string, string>();
  for (const ref of shas.length > 0 ? await authorshipRefs(root) : []) {
    const input = shas.flatMap((sha) => (notes.has(sha) ? [] : `${sha}\n`)).join('');
    if (input === '') break;
    const args = ['log', '--no-walk=unsorted', '--stdin', '--no-notes', `--notes=${ref}`, '--format=%x00%H%x00%N'];
    const parts = (await tryGit(root, args, { ...OFFLINE, input }))?.split('\0') ?? [];
    for (let i = 1; i < parts.length; i += 2)
      if (parts[i + 1]?.trim()) notes.set(parts[i] as string, parts[i + 1] as string);
  }
  return notes;
}

/** How many commits have a note in any of these refs. */
export async function notedCommits(root: string, refs: readonly string[]): Promise<number> {
  const lists = await Promise.all(refs.map((ref) => tryGit(root, ['notes', `--ref=${ref}`, 'list'], OFFLINE)));
  return new Set(lists.flatMap((list) => list?.match(/\w+$/gm) ?? [])).size;
}
