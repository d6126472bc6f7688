import { ThroughlineError } from '../errors/index.ts';
import { blame } from '../lines/index.ts';
import { type CheckoutFile, type Context, getMap, type Workspace } from '../ports/index.ts';
import { generatedAmong } from '../review/index.ts';
import { hasAttestations } from './holdings.ts';
import { DEFAULT_BUDGET_MS, type Written, withMemory } from './memory.ts';
import { agentName } from './period.ts';

/** Raise this when a rule of blame changes. Every file is then read again. */
const RULES_VERSION = 2;
/** Most of a blame is spent waiting for git. */
const BLAMES_AT_ONCE = 3;
/** Git drops the fraction of a second. */
const SECOND_MS = 1_000;
const REFUSALS = ['NOT_FOUND', 'FORBIDDEN', 'BAD_INPUT', 'LIMIT_EXCEEDED'];
const STILL_CHANGING = Number.MAX_SAFE_INTEGER;

/** The lines of one file that one agent wrote with one model. */
export type Authorship = [agent: string | null, model: string | null, lines: number];

export interface FileLines {
  version: string;
  lines: number;
  /** No edit from after this time can have written any of its lines. */
  until: number;
  /** Null until it has been blamed. */
  written: Authorship[] | null;
  /** Lines that only another tool's record speaks for. */
  attested: Authorship[];
  copied: number;
}

export interface Census {
  /** The text files, by path. */
  files: Map<string, FileLines>;
  generatedCount: number;
}

/**
 * What `blame` says of every file. Each answer is kept until the file changes, or an edit that could bear on it is
 * recorded. A file that has no revision and was last committed before any was made is unknown without a blame,
 * unless other tools keep records here.
 */
export async function census(ctx: Context, workspace: Workspace, budgetMs = DEFAULT_BUDGET_MS): Promise<Census> {
  const deadline = performance.now() + budgetMs;
  const isAttested = await hasAttestations(ctx);
  return withMemory<FileLines, Census>(ctx, 'lines', [RULES_VERSION, isAttested], async ({ entries, written }) => {
    const [[edited = []], listed] = await Promise.all([
      ctx.store.aggregate([{ from: 'revision', by: ['artifact_path'], min: ['created_at'] }]),
      workspace.files(),
    ]);
    const recorded = new Set(edited.map(({ key }) => key[0]));
    const since = edited.map(({ min }) => String(min[0])).sort()[0];
    const known = listed.filter(({ path, status }) => status !== 'untracked' || recorded.has(path));
    const generated = await generatedAmong(
      ctx,
      known.map(({ path }) => ({ path, hunks: [] })),
    );
    const present = new Map(known.flatMap((file) => (generated.has(file.path) ? [] : [[file.path, file] as const])));

    const isOutdated = await outdatedBy(ctx, written);
    for (const [path, file] of entries)
      if (present.get(path)?.version !== file.version || isOutdated(path, file)) entries.delete(path);
    const fresh = [...present.values()].filter(({ path }) => !entries.has(path));
    for (const [path, file] of await measure(workspace, fresh, since)) {
      const mayBeKnown = file.lines > 0 && (isAttested || file.until > Date.parse(since ?? ''));
      // Git counts no lines in UTF-16, which `blame` reads.
      entries.set(path, { ...file, written: mayBeKnown || recorded.has(path) ? null : [], attested: [], copied: 0 });
    }

    // Nearly all of the agents' lines are in the files that they edited, so those go first.
    const open = [...entries].filter(([, file]) => file.written === null);
    open.sort(([a], [b]) => Number(recorded.has(a)) - Number(recorded.has(b)));
    async function blameSome(): Promise<void> {
      for (let next = open.pop(); next; next = performance.now() < deadline ? open.pop() : undefined)
        Object.assign(next[1], await authorsOf(ctx, next[0]));
    }
    await Promise.all(Array.from({ length: BLAMES_AT_ONCE }, blameSome));
    const files = new Map([...entries].filter(([, file]) => file.lines > 0 || file.written === null));
    return { files, generatedCount: generated.size };
  });
}

/** `since` is the time of the first revision. A file that was last committed before it gets that as its `until`. */
async function measure(
  workspace: Workspace,
  files: readonly CheckoutFile[],
  since: string | undefined,
): Promise<[string, Pick<FileLines, 'version' | 'lines' | 'until'>][]> {
  const paths = files.map(({ path }) => path);
  const [counts, committed] = await Promise.all([
    workspace.lineCounts(paths),
    since ? workspace.lastCommitted(paths, since) : null,
  ]);
  return files.map(({ path, version, status }) => {
    const last = committed?.get(path);
    const isSettled = status === 'committed' && since;
    const until = !isSettled ? STILL_CHANGING : last ? Date.parse(last) + SECOND_MS : Date.parse(since);
    return [path, { version, lines: counts.get(path) ?? 0, until }];
  });
}

/** An edit bears on its own file, and on any that its lines could have moved to since. A step names its edit's model. */
async function outdatedBy({ store }: Context, written: Written): Promise<(path: string, file: FileLines) => boolean> {
  const where = [{ id: { in: written('revision') } }, { cot_trace_id: { in: written('trace') } }];
  if ((['revision', 'trace', 'attestation'] as const).every((kind) => written(kind).length === 0)) return () => false;
  const [edits = [], attested = []] = await store.aggregate([
    { from: 'revision', where, by: ['artifact_path'], min: ['created_at'] },
    { from: 'attestation', where: { id: { in: written('attestation') } }, by: ['path'] },
  ]);
  const paths = new Set([...edits, ...attested].map(({ key }) => key[0]));
  const earliest = Math.min(...edits.map(({ min }) => Date.parse(String(min[0]))));
  return (path, { until }) => paths.has(path) || earliest < until;
}

async function authorsOf(ctx: Context, path: string): Promise<Partial<FileLines>> {
  const blamed = await blame(ctx, path).catch((error: unknown) => {
    // Such as a file that is too large, or has just gone. Its lines stay unknown.
    if (error instanceof ThroughlineError && REFUSALS.includes(error.code)) return null;
    throw error;
  });
  if (!blamed) return { written: [] };
  const steps = await getMap(
    ctx.store,
    'trace',
    blamed.ranges.flatMap(({ revision }) => revision?.cot_trace_id ?? []),
  );
  const [written, attested] = [new Map<string, Authorship>(), new Map<string, Authorship>()];
  let copied = 0;
  for (const { startLine, endLine, revision, match, attestation } of blamed.ranges) {
    const lines = endLine - startLine + 1;
    if (revision && match !== 'repeated') {
      const { source_agent_id: id, tool_call_id, cot_trace_id } = revision;
      credit(written, [
        id && agentName(id, tool_call_id === null),
        steps.get(cot_trace_id ?? '')?.model ?? null,
        lines,
      ]);
    } else if (attestation) credit(attested, [attestation.agent, attestation.model, lines]);
    else if (revision) copied += lines;
  }
  return { lines: blamed.lines.length, written: [...written.values()], attested: [...attested.values()], copied };
}

function credit(authors: Map<string, Authorship>, [agent, model, lines]: Authorship): void {
  const key = JSON.stringify([agent, model]);
  authors.set(key, [agent, model, lines + (authors.get(key)?.[2] ?? 0)]);
}
