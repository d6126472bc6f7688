import { counted } from '@throughline/core/text';
import { CHECKPOINT_BRANCH, CHECKPOINT_REFS, checkpointRefs } from '@throughline/repository/checkpoints';
import { AI_NOTES, authorshipRefs, tryGit } from '@throughline/repository/git';
import { chooseRemote } from '@throughline/repository/shares';
import type { ImportJob } from '../importer.ts';

const TIMEOUT_MS = 10_000;
const BRANCH = `refs/heads/${CHECKPOINT_BRANCH}`;

/** Says how to fetch what other tools keep on the remote. Only an import that talks to the remote anyway asks it. */
export async function reportUnfetched({ bare, fetch, skip, project: { root, git } }: ImportJob): Promise<null> {
  const remote = bare && git && fetch ? await chooseRemote(root, fetch === true ? undefined : fetch) : null;
  if (!remote) return null;
  const [listed, checkpoints, notes] = await Promise.all([
    tryGit(root, ['ls-remote', '--refs', '--', remote, AI_NOTES, BRANCH, `${CHECKPOINT_REFS}/*`], {
      timeoutMs: TIMEOUT_MS,
    }),
    checkpointRefs(root),
    authorshipRefs(root),
  ]);
  const there: string[] = listed?.match(/(?<=\t).+/g) ?? [];
  const quoted = /^[\w./-]+$/.test(remote) ? remote : `'${remote.replaceAll("'", "'\\''")}'`;
  const lacks = (what: string, refspec: string): void =>
    skip(remote, `has ${what} that this clone lacks. Run \`git fetch ${quoted} ${refspec}\`, and import again`);

  if (there.includes(AI_NOTES) && notes.length === 0) lacks("git-ai's notes", `${AI_NOTES}:${AI_NOTES}`);
  const here = new Set(checkpoints.map(({ name }) => name.slice(name.lastIndexOf('entire/checkpoints/'))));
  if (there.includes(BRANCH) && !here.has(CHECKPOINT_BRANCH))
    lacks("Entire's checkpoints", `${CHECKPOINT_BRANCH}:${CHECKPOINT_BRANCH}`);
  const own = there.filter((ref) => ref.startsWith(CHECKPOINT_REFS) && !here.has(ref.slice('refs/'.length)));
  if (own.length > 0)
    lacks(`${counted(own.length, 'checkpoint')} of Entire`, `"${CHECKPOINT_REFS}/*:${CHECKPOINT_REFS}/*"`);
  return null;
}
