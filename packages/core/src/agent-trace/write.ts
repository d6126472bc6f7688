import { blameFile, type CheckedOutFile, type Revision } from '../lines/index.ts';
import { type Commit, type Context, getMap } from '../ports/index.ts';
import { derivedId, type JsonObject } from '../records/index.ts';
import { compareText } from '../text/index.ts';

export const OUR_URN = 'urn:throughline';
const SPEC_VERSION = '0.1.0';
const MAX_MODEL_ID = 250;
/** The format wants a model's provider before its name, which transcripts leave out. */
const PROVIDERS: [RegExp, string][] = [
  [/^claude-/, 'anthropic'],
  [/^(?:gpt-|o\d|codex-)/, 'openai'],
  [/^gemini-/, 'google'],
];

/** Lines that one revision wrote, numbered as their commit had them. */
export interface WrittenLines {
  commit: Commit;
  path: string;
  startLine: number;
  endLine: number;
  revision: Revision;
}

/** The committed lines of a file that a recorded edit wrote. Copies and other tools' word are left out. */
export async function writtenLines(ctx: Context, file: CheckedOutFile): Promise<WrittenLines[]> {
  const { ranges } = await blameFile(ctx, file);
  return ranges.flatMap(({ startLine, endLine, revision, match }) => {
    if (!revision || match === 'repeated') return [];
    return file.origins.flatMap(({ commit, paths, firstLineThen, ...now }) => {
      if (!commit || now.endLine < startLine || now.startLine > endLine) return [];
      const shift = firstLineThen - now.startLine;
      const [first, last] = [Math.max(startLine, now.startLine), Math.min(endLine, now.endLine)];
      return { commit, path: paths.at(-1) ?? file.path, startLine: first + shift, endLine: last + shift, revision };
    });
  });
}

/** One Agent Trace record for each commit, oldest first: a reader finds a line's record through `git blame`. */
export async function traceRecords(
  ctx: Context,
  lines: readonly WrittenLines[],
  version: string,
): Promise<JsonObject[]> {
  const steps = await getMap(
    ctx.store,
    'trace',
    lines.flatMap(({ revision }) => revision.cot_trace_id ?? []),
  );
  const modelOf = ({ revision }: WrittenLines): string | null => steps.get(revision.cot_trace_id ?? '')?.model ?? null;
  const speakerOf = (each: WrittenLines): string =>
    JSON.stringify([each.revision.session_id, agentOf(each.revision), modelOf(each)]);
  const sorted = lines.toSorted(
    (a, b) =>
      compareText(a.commit.committedAt + a.commit.sha, b.commit.committedAt + b.commit.sha) ||
      compareText(a.path, b.path) ||
      a.startLine - b.startLine,
  );
  return grouped(sorted, ({ commit }) => commit.sha).map((ofCommit) => ({
    version: SPEC_VERSION,
    id: derivedId('agent-trace', ctx.repository, ofCommit[0].commit.sha),
    timestamp: ofCommit[0].commit.committedAt,
    vcs: { type: 'git', revision: ofCommit[0].commit.sha },
    tool: { name: 'throughline', version },
    files: grouped(ofCommit, ({ path }) => path).map((ofFile) => ({
      path: ofFile[0].path,
      conversations: grouped(ofFile, speakerOf).map((own) => conversationOf(own, modelOf(own[0]))),
    })),
  }));
}

type Group = [WrittenLines, ...WrittenLines[]];

function grouped(lines: readonly WrittenLines[], keyOf: (each: WrittenLines) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const each of lines) if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  return [...groups.values()];
}

/** Without a subagent's own id. */
function agentOf({ source_agent_id }: Revision): string | undefined {
  return source_agent_id?.split(':', 1)[0];
}

function conversationOf(lines: Group, model: string | null): JsonObject {
  const ranges: { start_line: number; end_line: number }[] = [];
  for (const { startLine, endLine } of lines) {
    const last = ranges.at(-1);
    if (last && last.end_line + 1 >= startLine) last.end_line = Math.max(last.end_line, endLine);
    else ranges.push({ start_line: startLine, end_line: endLine });
  }
  const { revision } = lines[0];
  const provider = model && !model.includes('/') && PROVIDERS.find(([name]) => name.test(model))?.[1];
  const names = Object.entries({ session: revision.session_id, agent: agentOf(revision) });
  return {
    contributor: {
      type: 'ai',
      ...(model && { model_id: (provider ? `${provider}/${model}` : model).slice(0, MAX_MODEL_ID) }),
    },
    ranges,
    related: names.flatMap(([type, name]) =>
      name ? { type, url: `${OUR_URN}:${type}:${encodeURIComponent(name)}` } : [],
    ),
  };
}
