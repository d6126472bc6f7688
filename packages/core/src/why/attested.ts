import { type Attestation, type AttestedShare, attestedShares, type Claim, claimsOn } from '../attestations/index.ts';
import { type CheckedOutFile, type CommitCredit, type DiffCredit, requireWorkspace } from '../lines/index.ts';
import { type Commit, type Context, findRows, type LineSpan, type Row } from '../ports/index.ts';

const STEPS_SEARCHED = 40;

/** What other tools say of the asked lines, or of all. */
export async function claimsAbout(
  ctx: Context,
  file: CheckedOutFile | null,
  asked: LineSpan | null,
): Promise<Map<number, Claim>> {
  if (!file) return new Map();
  const isAsked = ({ startLine, endLine }: LineSpan): boolean =>
    !asked || (endLine >= asked.startLine && startLine <= asked.endLine);
  return claimsOn(ctx, file.path, file.origins.filter(isAsked));
}

/** What other tools say of the lines that a commit added and no edit holds: in all, and how many in each file. */
export async function commitAttestations(
  ctx: Context,
  { commit, files }: CommitCredit,
): Promise<{ attestations: AttestedShare[]; attestedLines: Map<string, number> }> {
  const workspace = requireWorkspace(ctx);
  // One note speaks for all the files.
  const notes = await workspace.authorshipNotes([commit.sha]);
  const noted = { ...ctx, workspace: { ...workspace, authorshipNotes: async () => notes } };
  const all = new Map<string, Attested[]>();
  for (const each of files) all.set(each.file.path, await attestedIn(noted, commit, each));
  return {
    attestations: attestedShares([...all.values()].flat()),
    attestedLines: new Map([...all].map(([path, lines]) => [path, lines.length])),
  };
}

type Attested = LineSpan & { attestation: Attestation };

async function attestedIn(ctx: Context, commit: Commit, { file, credits }: DiffCredit): Promise<Attested[]> {
  const credited = new Set(credits.map(({ line }) => line));
  const lines = file.hunks.flat().filter(({ added, text, line }) => added && text.trim() !== '' && !credited.has(line));
  const whole = { startLine: 1, endLine: lines.at(-1)?.line ?? 0, firstLineThen: 1, commit, paths: [] };
  const claims = await claimsOn(ctx, file.path, lines.length > 0 ? [whole] : []);
  return lines.flatMap(({ line }) => {
    const attestation = claims.get(line);
    return attestation && attestation !== 'person' ? { startLine: line, endLine: line, attestation } : [];
  });
}

/**
 * Where the session that another tool names is recorded here too: its last step before `time` that names the file, as
 * a command that changed it would, or else its last.
 */
export async function attestedStep(
  { store }: Context,
  { sessionId }: Attestation,
  paths: readonly string[],
  time: string,
): Promise<Row<'trace'> | null> {
  if (!sessionId) return null;
  const where = { session_id: sessionId, timestamp: { lte: time } };
  const steps = await findRows(store, {
    from: 'trace',
    where,
    order: ['timestamp'],
    descending: true,
    limit: STEPS_SEARCHED,
  });
  const names = ({ files_actual, decision }: Row<'trace'>): boolean =>
    paths.some((path) => files_actual.includes(path) || decision.includes(path));
  return steps.find((step) => step.commits.length === 0 && names(step)) ?? steps[0] ?? null;
}
