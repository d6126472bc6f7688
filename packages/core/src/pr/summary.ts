import type { TraceRecord } from '../records/index.ts';
import { readCues, type Topic } from './cues.ts';
import { statementsIn, wordCount } from './statements.ts';

/** With the headings and list marks, this stays within the template's 500 words. */
const MAX_WORDS = 440;
const MAX_LENGTH = 4_000;
/** What a statement must be worth, by how many are chosen already. A short task has less to choose from. */
const leastWorth = (chosen: number, best: number): number => (chosen < 3 ? Math.min(0, best) : chosen < 7 ? 1 : 2);
/** The task is cut into this many stretches, and each pick makes the next from its stretch harder. */
const STRETCHES = 6;
const MAX_CANDIDATES = 2_000;
/** What a statement loses for coming from the least part of the work, such as a fix after a review. */
const MINOR_WORK = 1;

const TOPICS: Record<Topic, { heading: string; most: number }> = {
  change: { heading: 'What changed', most: 6 },
  decision: { heading: 'Decisions', most: 8 },
  dropped: { heading: 'Tried and dropped', most: 4 },
};

export type Summary = { heading: string; sentences: string[] }[];

/** Whether some words must not be shown. */
export type Guard = (text: string) => boolean;

interface Candidate {
  text: string;
  topic: Topic;
  worth: number;
  step: number;
  /** Its place among all the statements. */
  place: number;
  terms: Set<string>;
}

/** The agent's own statements that a reviewer most needs, from the whole task. `traces` are oldest first. */
export function summarise(traces: readonly TraceRecord[], withheld: Guard): Summary {
  const open = candidatesIn(traces)
    .sort((a, b) => b.worth - a.worth || b.place - a.place)
    .slice(0, MAX_CANDIDATES)
    .filter(({ text }) => !withheld(text));
  const stretchOf = ({ step }: Candidate): number => Math.floor((step * STRETCHES) / traces.length);
  const chosen: Candidate[] = [];
  const crowded = (candidate: Candidate): number =>
    candidate.worth -
    0.5 * chosen.filter((other) => stretchOf(other) === stretchOf(candidate)).length -
    0.4 * chosen.filter((other) => other.topic === candidate.topic).length;
  for (;;) {
    const words = chosen.reduce((sum, { text }) => sum + wordCount(text), 0);
    const length = chosen.reduce((sum, { text }) => sum + text.length, 0);
    const fitting = open.filter(
      (candidate) =>
        candidate.worth >= leastWorth(chosen.length, open[0]?.worth ?? 0) &&
        words + wordCount(candidate.text) <= MAX_WORDS &&
        length + candidate.text.length <= MAX_LENGTH &&
        chosen.filter(({ topic }) => topic === candidate.topic).length < TOPICS[candidate.topic].most &&
        !chosen.some((other) => saysTheSame(other, candidate)),
    );
    if (fitting.length === 0) break;
    chosen.push(fitting.reduce((best, candidate) => (crowded(candidate) > crowded(best) ? candidate : best)));
  }
  chosen.sort((a, b) => a.place - b.place);
  return Object.entries(TOPICS)
    .map(([topic, { heading }]) => ({
      heading,
      sentences: chosen.filter((each) => each.topic === topic).map(({ text }) => text),
    }))
    .filter(({ sentences }) => sentences.length > 0);
}

function saysTheSame(a: Candidate, b: Candidate): boolean {
  const shared = [...a.terms].filter((term) => b.terms.has(term)).length;
  const [fewer, more] = [Math.min(a.terms.size, b.terms.size), Math.max(a.terms.size, b.terms.size)];
  return a.text === b.text || (fewer >= 8 ? shared * 2 > fewer : shared * 4 > more * 3);
}

function candidatesIn(traces: readonly TraceRecord[]): Candidate[] {
  const shares = sharesOfWork(traces);
  const last = new Map(traces.map((trace) => [threadOf(trace), trace]));
  const candidates: Candidate[] = [];
  for (const [step, trace] of traces.entries()) {
    const declared = trace.reasoning_source === 'declared';
    const edits = shares.has(threadOf(trace));
    const share = shares.get(threadOf(trace)) ?? 0;
    let reported = 0;
    // What an agent says on finishing a piece of work is its own account of it.
    const closes = edits && last.get(threadOf(trace)) === trace && trace.files_actual.length === 0;
    const aside = edits || shares.size === 0 ? 0 : trace.agent_id.includes(':') ? -4 : -1.5;
    const standing = declared ? 3 : aside + (closes ? 0.5 + 2 * share : trace.files_actual.length > 0 ? 0.5 : 0);
    const thoughts = trace.reasoning_source === 'thinking' ? statementsIn(trace.reasoning_text ?? '').length : 0;
    for (const [i, { text, listed }] of textsOf(trace).flatMap(statementsIn).entries()) {
      const { topic, worth } = readCues(text);
      // Elsewhere, "now" and "new" announce work rather than report it.
      const reports = closes && i >= thoughts && (topic === 'change' || (topic === null && listed));
      const filed = reports ? 'change' : topic === 'dropped' ? topic : 'decision';
      // An account opens with its main point, and the largest piece of work is the task's.
      const lead = reports && worth >= 0 ? 0.5 + (2 * share) / ++reported : 0;
      const terms = new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{4,}|\d+/gu));
      const minor = edits && !declared ? MINOR_WORK * (1 - share) : 0;
      candidates.push({
        text,
        topic: filed,
        worth: worth + standing + lead - minor,
        step,
        place: candidates.length,
        terms,
      });
    }
  }
  return candidates;
}

/** Each editing thread's size against the largest. A file's first edit counts thrice, since fixes return to files. */
function sharesOfWork(traces: readonly TraceRecord[]): Map<string, number> {
  const sizes = new Map<string, number>();
  const touched = new Set<string>();
  for (const trace of traces) {
    if (trace.files_actual.length === 0) continue;
    const size = trace.files_actual.every((path) => touched.has(path)) ? 1 : 3;
    sizes.set(threadOf(trace), (sizes.get(threadOf(trace)) ?? 0) + size);
    for (const path of trace.files_actual) touched.add(path);
  }
  const most = [...sizes.values()].reduce((a, b) => Math.max(a, b), 1);
  return new Map([...sizes].map(([thread, size]) => [thread, size / most]));
}

/** One agent's answer to one prompt. */
function threadOf({ prompt_trace_id, agent_id }: TraceRecord): string {
  return `${prompt_trace_id} ${agent_id}`;
}

/** A captured step's decision only lists its calls, while a logged step's is the agent's own. */
function textsOf({ reasoning_source, reasoning_text, narration, decision }: TraceRecord): string[] {
  if (reasoning_source !== 'declared') return [reasoning_text ?? [], narration ?? []].flat();
  const stated = decision.trim().replace(/[.:]$/, '');
  const [first, ...rest] = statementsIn(reasoning_text ?? '').map(({ text }) => text);
  const opening = first && stated && !first.includes(stated) ? `${stated} — ${first}` : (first ?? stated);
  return [opening, ...rest];
}

/** What the agent said of a file in the turn that changed it, else what it said in that very step. */
export function wordsAbout(
  step: TraceRecord,
  fileName: string,
  traces: readonly TraceRecord[],
  withheld: Guard,
): string | null {
  const worthOf = (text: string): number => readCues(text).worth;
  const said = (trace: TraceRecord): string[] =>
    textsOf(trace)
      .flatMap(statementsIn)
      .map(({ text }) => text);
  const thread = traces.filter((trace) => threadOf(trace) === threadOf(step));
  const naming = thread.flatMap(said).filter((text) => text.includes(fileName));
  const [best] = [naming, said(step)].flatMap((texts) =>
    texts.filter((text) => !withheld(text)).sort((a, b) => worthOf(b) - worthOf(a)),
  );
  return best ?? null;
}
