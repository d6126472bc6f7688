import { callsOf, isLoggedStep, PLAN_TOOL, type TraceRecord, type TurnDigest } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { commitsOf } from './deliveries.ts';
import { namesIn } from './names.ts';
import { headingOf, MIN_PROPOSAL_LENGTH, planInPrompt, spokenWords } from './proposals.ts';
import { answersIn, SHARED_BRANCHES, type Tally, type TurnRecords } from './turn-records.ts';
import { cuesOf, MAX_READ, offersSomething, topicTerms } from './words.ts';

export const PLAN_LANE = 'plans';
export const taskLane = (taskId: string): string => `task:${taskId}`;

const distinct = (values: readonly (string | null)[]): string[] => [...new Set(values)].filter((each) => each !== null);

/** Null for a turn that no record names. */
export function digestTurn(records: TurnRecords): TurnDigest | null {
  const { id, opener, landmarks, last, edits } = records;
  const all = [...records.steps, ...edits].sort((a, b) => compareText(a.from, b.from));
  const [first] = all;
  if (!first) return null;
  const started_at = opener?.timestamp ?? first.from;
  const ends = all.map(({ to }) => to).sort();
  const updated_at = ends.at(-1) ?? started_at;
  const sessions = distinct(all.map((each) => each.session_id));
  const sum = (tallies: readonly Tally[], task: string): number =>
    tallies.reduce((total, each) => total + (each.task_id === task ? each.count : 0), 0);
  const tasks = distinct(all.map((each) => each.task_id)).map((task) => ({
    id: task,
    named: !sessions.includes(task) && !SHARED_BRANCHES.test(task),
    steps: sum(records.steps, task),
    edits: sum(edits, task),
  }));
  const seen = [opener, ...landmarks, last].filter((step) => step !== null);
  const endedIn = last?.task_id ?? tasks.at(-1)?.id;
  const cut_short = last !== null && callsOf(last).length > 0;
  const said = last && !cut_short ? spokenWords(last) : null;
  const prompt = opener?.prompt ?? null;
  const planned = landmarks.filter(putsPlan).at(-1);
  const agreed = agreedIn(records);
  const session = opener?.session_id ?? first.session_id ?? taskLane(opener?.task_id ?? first.task_id ?? id);

  return {
    id,
    position: `${started_at} ${id}`,
    lanes: [
      `session:${session}`,
      ...tasks.filter(({ named }) => named).map((task) => taskLane(task.id)),
      ...(planned || agreed?.pasted ? [PLAN_LANE] : []),
    ],
    started_at,
    ended_at: last?.timestamp ?? updated_at,
    updated_at,
    session_ids: sessions,
    agent_ids: distinct(all.map((each) => each.agent_id)).sort(),
    tasks,
    ended_in: tasks.find((task) => task.named && task.id === endedIn)?.id ?? null,
    branches: distinct(seen.map((step) => step.git_branch)).filter((branch) => branch !== 'HEAD'),
    paths: distinct(edits.map(({ path }) => path)).sort(),
    commits: landmarks.flatMap((step) => commitsOf(step).map((made) => ({ ...made, trace_id: step.id, turn_id: id }))),
    names: namesIn(records, seen, said),
    prompt: prompt === null ? null : { length: prompt.length, terms: topicTerms(prompt, 30), cues: cuesOf(prompt) },
    cited: opener?.cited ?? { ids: [], paths: [] },
    delegated: opener !== null && !isLoggedStep(opener) && opener.agent_id.includes(':'),
    reply:
      last && said
        ? {
            trace_id: last.id,
            length: said.length,
            terms: topicTerms(allSaid(records, said), 70),
            offers: offersSomething(said),
          }
        : null,
    reviewed: landmarks.some((step) => step.review_comments.length > 0),
    cut_short,
    offered: planned ? { trace_id: planned.id, heading: headingOf(planned.plan) } : null,
    agreed,
  };
}

/** A turn that went on with "commit it" closes with a few stock words, and said what it did in the replies before. */
function allSaid(records: TurnRecords, closing: string): string {
  const earlier = answersIn(records).flatMap((step) => spokenWords(step) ?? []);
  const parts = [closing, ...earlier.slice(-2)];
  return parts.map((words) => words.slice(0, MAX_READ / parts.length)).join('\n');
}

function putsPlan(step: TraceRecord): boolean {
  return step.plan !== null || callsOf(step).some(({ tool }) => PLAN_TOOL.test(String(tool)));
}

function agreedIn(records: TurnRecords): TurnDigest['agreed'] {
  const { id, opener, landmarks, edits } = records;
  const pasted = planInPrompt(opener?.prompt ?? null);
  if (pasted) return { trace_id: id, kind: 'plan', heading: headingOf(pasted), pasted: true };
  const approved = landmarks.findLast(
    (step) => step.plan && callsOf(step).some((call) => PLAN_TOOL.test(`${call.tool}`) && call.outcome === 'succeeded'),
  );
  if (approved) return { trace_id: approved.id, kind: 'plan', heading: headingOf(approved.plan), pasted: false };

  // A "yes" after the first edit is more often to "shall I commit?" than to a design.
  const firstEdit = edits.map(({ from }) => from).sort()[0] ?? '';
  const reply = answersIn(records, firstEdit).findLast(
    (step) => (proposalWords(step)?.length ?? 0) >= MIN_PROPOSAL_LENGTH,
  );
  if (!reply) return null;
  return { trace_id: reply.id, kind: reply.plan ? 'plan' : 'proposal', heading: headingOf(reply.plan), pasted: false };
}

const proposalWords = (step: TraceRecord): string | null => step.plan ?? spokenWords(step);
