import type { Step } from './step.ts';

export interface Entry {
  step: Step;
  /** The work of each subagent that this step started. */
  threads: Entry[][];
}

const DEEPEST = 3;

interface Thread {
  agentId: string;
  entries: Entry[];
  above: Thread[];
}

/** Moves each subagent's steps under the step that started it. A step whose parent isn't listed before it stays on top. */
export function nestSteps(steps: Step[]): Entry[] {
  const top: Entry[] = [];
  const placed = new Map<string, { entry: Entry; thread: Thread }>();

  function threadFor({ agentId, parentId }: Step): Thread {
    const known = parentId && placed.get(parentId);
    if (!known) return { agentId, entries: top, above: [] };
    const line = [known.thread, ...known.thread.above];
    const own = line.find((thread) => thread.agentId === agentId);
    if (own || line.length > DEEPEST) return own ?? known.thread;
    const entries: Entry[] = [];
    known.entry.threads.push(entries);
    return { agentId, entries, above: line };
  }

  for (const step of steps) {
    const entry = { step, threads: [] };
    const thread = threadFor(step);
    thread.entries.push(entry);
    placed.set(step.id, { entry, thread });
  }
  return top;
}

const inReadingOrder = (entries: Entry[]): Step[] =>
  entries.flatMap(({ step, threads }) => [step, ...threads.flatMap(inReadingOrder)]);

/** How many of the steps that arrive come after all that is drawn. A subagent's step may belong further up. */
export function countAtEnd(drawn: Step[], arriving: Step[]): number {
  if (arriving.length === 0) return 0;
  const places = new Map(inReadingOrder(nestSteps([...drawn, ...arriving])).map((step, i) => [step, i]));
  let last = drawn.reduce((most, step) => Math.max(most, places.get(step) ?? 0), -1);
  const inside = arriving.findIndex((step) => {
    const before = last;
    last = places.get(step) ?? 0;
    return last < before;
  });
  return inside < 0 ? arriving.length : inside;
}
