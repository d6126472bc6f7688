import { type Commit, type Context, findAll, type Workspace } from '../ports/index.ts';
import type { AttestationRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type ClaimedSpan, webAddress } from './attestation.ts';

/** A file as a commit holds it, or with no commit as the disk does. */
export interface FileVersion {
  commit: Commit | null;
  path: string;
}

/** What the stored Agent Trace records say of each version, the latest word last. */
export async function storedSpans(
  { store }: Context,
  workspace: Workspace,
  versions: readonly FileVersion[],
): Promise<ClaimedSpan[][]> {
  const paths = [...new Set(versions.map(({ path }) => path))];
  const records = await findAll(store, { from: 'attestation', where: { path: { in: paths } } });
  records.sort((a, b) => compareText(a.timestamp, b.timestamp));
  const edits = records.filter(({ at_edit }) => at_edit);
  const takenIn = await commitsOfEdits(workspace, edits);
  const spans: ClaimedSpan[][] = [];
  for (const { commit, path } of versions) {
    const sha = commit?.sha ?? null;
    const named = records.filter((each) => !each.at_edit && each.path === path && isCommit(each, sha));
    const before = edits.filter((edit) => edit.path === path && takenIn.get(edit) === sha);
    // An edit on another branch may lie in the same hours.
    const parent = before.length > 0 ? await workspace.commit(sha ? `${sha}^` : 'HEAD') : null;
    const own = before.filter((edit) => edit.commit === null || isCommit(edit, parent?.sha ?? null));
    spans.push([...unshifted(own), ...named.flatMap(spansOf)]);
  }
  return spans;
}

function isCommit({ commit }: AttestationRecord, sha: string | null): boolean {
  return Boolean(commit && sha?.startsWith(commit));
}

/** For each edit, the next commit to change its file. Null where there is none yet. */
async function commitsOfEdits(
  workspace: Workspace,
  edits: readonly AttestationRecord[],
): Promise<Map<AttestationRecord, string | null>> {
  const commits = new Map<string, Commit[]>();
  const found = new Map<AttestationRecord, string | null>();
  for (const edit of edits) {
    const since = commits.get(edit.path) ?? (await workspace.commitsSince(edit.path, edit.timestamp));
    commits.set(edit.path, since);
    // Git drops the fraction of a second.
    found.set(
      edit,
      since.find(({ authoredAt }) => authoredAt.slice(0, 19) >= edit.timestamp.slice(0, 19))?.sha ?? null,
    );
  }
  return found;
}

/** No record says how many lines its edit removed, so an earlier edit's numbers hold only above all later ones. */
function unshifted(edits: readonly AttestationRecord[]): ClaimedSpan[] {
  let firstTouched = Number.POSITIVE_INFINITY;
  return edits.toReversed().flatMap((edit) => {
    const spans = spansOf(edit).map((span) => ({ ...span, endLine: Math.min(span.endLine, firstTouched - 1) }));
    for (const { startLine } of spans) firstTouched = Math.min(firstTouched, startLine);
    return spans;
  });
}

function spansOf({ spans, session_id }: AttestationRecord): ClaimedSpan[] {
  return spans.map(({ start_line: startLine, end_line: endLine, contributor, agent, model, url }) => {
    if (contributor === 'human' || contributor === 'unknown')
      return { startLine, endLine, claim: contributor === 'human' ? 'person' : null };
    const who = { agent, model, sessionId: session_id, person: null, url: webAddress(url) };
    return { startLine, endLine, claim: { source: 'agent_trace', ...who, mixed: contributor === 'mixed' } };
  });
}
