import { recordedResults } from '../../evidence/index.ts';
import type { Revision } from '../../lines/index.ts';
import { artifactType } from '../../paths/index.ts';
import { type Context, findPages } from '../../ports/index.ts';
import type { TestRun } from '../../queries/index.ts';
import { callsOf } from '../../records/index.ts';
import { compareText } from '../../text/index.ts';
import type { Surroundings } from '../groups.ts';
import { openFailures, runsSince } from '../runs.ts';
import { editEvidence, evidence, filesNamed, runEvidence } from './evidence.ts';
import type { Note } from './note.ts';

/** Settings, styles, pages and scripts are seldom what a test suite runs. */
const PROGRAM =
  /\.(?:[cm]?[jt]sx?|go|py|rs|java|kts?|scala|groovy|rb|php|cs|fs|swift|dart|exs?|erl|clj[sc]?|hs|ml|lua|zig|sol|vue|svelte|c|cc|cpp|cxx|h|hpp|mm?)$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?:\s|$)|--\s|$)/;
/** A command that matches both of these may have run tests, though no runner was recognised in it. */
const RUNS =
  /^\s*(?:\w+=\S* )*(?:\.\/\S+|make|just|mise|task|npm|npx|pnpm|yarn|bun|deno|node|go|cargo|mvn|gradle|dotnet|mix|swift|bundle|rake|rspec|python3?|uv|poetry|pytest|tox|bazel|ctest)(?:\s|$)/;
const MAY_TEST =
  /(?:^|[\s:=-])(?:tests?|specs?|e2e|ci|check|verify)(?:$|[\s:;&|-])|pytest|vitest|jest|playwright|rspec|\btox\b/;

/** The last run failed, code was edited after it, or there was none. */
export async function testNotes(ctx: Context, around: Surroundings): Promise<Note[]> {
  const edits = codeEdits(ctx, around);
  const first = around.work.parts[0]?.revisions[0];
  const since = first?.created_at ?? '';
  const runs = runsSince(first, around.runs, around.level);
  const last = runs.at(-1);
  if (!last) return edits.length > 0 && !(await mayHaveTested(ctx, around, since)) ? [noTests(edits)] : [];
  const later = edits.filter(({ edit }) => edit.created_at > last.started_at && edit.cot_trace_id !== last.trace.id);
  const isUntested = later.length > 0 && !(await mayHaveTested(ctx, around, later.at(-1)?.edit.created_at ?? ''));
  return [
    ...openFailures(runs).map((run) => failed(run, run === last ? 'test' : `${run.runner} test`, around)),
    ...(isUntested ? [editedAfter(later, last, around)] : []),
  ];
}

type CodeEdit = { path: string; edit: Revision };

/** The captured edits, oldest first, of which more than a comment is left in a program. A logged one has no commands. */
function codeEdits({ rules }: Context, { work, generated }: Surroundings): CodeEdit[] {
  return work.files
    .flatMap(({ diff: { path }, writers }) => {
      if (
        !PROGRAM.test(path) ||
        generated.has(path) ||
        !['code', 'test'].includes(artifactType(path, rules.artifactTypes))
      )
        return [];
      const edits = [...writers].flatMap(([{ text }, edit]) => (edit.tool_call_id && !COMMENT.test(text) ? edit : []));
      return [...new Set(edits)].map((edit) => ({ path, edit }));
    })
    .sort((a, b) => compareText(a.edit.created_at, b.edit.created_at));
}

/** Old records keep no verdicts, a runner may be unknown, and a gate leaves a receipt instead. */
async function mayHaveTested(ctx: Context, { work }: Surroundings, gte: string): Promise<boolean> {
  const where = { turn_id: { in: work.parts.flatMap(({ turnIds }) => turnIds) }, timestamp: { gte } };
  for await (const steps of findPages(ctx.store, { from: 'trace', where }, 500)) {
    const commands = steps.flatMap((step) =>
      step.checks.length > 0 ? [] : callsOf(step).map(({ command }) => command),
    );
    const scripts = commands.flatMap((command) => (typeof command === 'string' ? command.split(/&&|[;|\n]/) : []));
    if (scripts.some((script) => RUNS.test(script) && MAY_TEST.test(script))) return true;
  }
  const tasks = new Set(work.parts.flatMap(({ taskIds }) => taskIds));
  return (await Promise.all([...tasks].map((id) => recordedResults(ctx, id)))).some(Boolean);
}

const pathsOf = (edits: readonly CodeEdit[]): string[] => [...new Set(edits.map(({ path }) => path))].sort(compareText);

function failed(run: TestRun, what: string, { level }: Surroundings): Note {
  const at = { traceId: run.trace.id };
  const words = level === 'lineage' ? [] : run.failing.length > 0 ? run.failing : run.errors;
  const label = run.failing.length > 0 ? 'Failed' : 'Error';
  return {
    kind: 'tests_failed',
    text: `The agent's last recorded ${what} run failed.`,
    paths: [],
    ...at,
    groupId: null,
    evidence: [
      runEvidence('Last run', run, level),
      ...words.slice(0, 5).map((quote) => evidence(label, { quote, ...at })),
    ],
  };
}

function editedAfter(later: readonly CodeEdit[], run: TestRun, { level }: Surroundings): Note {
  const paths = pathsOf(later);
  return {
    kind: 'edited_after_tests',
    text: `${filesNamed(paths)} ${paths.length === 1 ? 'was' : 'were'} edited after the agent's last recorded test run.`,
    paths,
    traceId: later[0]?.edit.cot_trace_id ?? null,
    groupId: null,
    evidence: [runEvidence('Last run', run, level), ...editEvidence(later.map(({ edit }) => edit))],
  };
}

function noTests(edits: readonly CodeEdit[]): Note {
  const paths = pathsOf(edits);
  return {
    kind: 'no_tests',
    text: `The agent changed code in ${filesNamed(paths)}, and no test run is recorded since it began.`,
    paths,
    traceId: edits.at(-1)?.edit.cot_trace_id ?? null,
    groupId: null,
    evidence: editEvidence(edits.map(({ edit }) => edit)),
  };
}
