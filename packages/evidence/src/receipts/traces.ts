import { grouped } from '@throughline/core/evidence';
import { type Draft, derivedId, newTrace } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { Thinking, Thought } from './thinking.ts';

const AGENT = 'sequential-thinking';

export interface Filing {
  /** The tasks whose manifests point to the export, or that the person importing it named. */
  claimed: readonly string[];
  /** The tags that are ids of known tasks. A bead id looks like any other tag, so no pattern can tell. */
  known: ReadonlySet<string>;
}

export interface FiledSession {
  thoughts: Thought[];
  /** Null where nothing says whose thoughts they are. */
  taskId: string | null;
}

/** An export that wasn't cleared holds other tasks' sessions too, so a claim covers an untagged one only where none is tagged. */
export function fileSessions({ thoughts }: Thinking, { claimed, known }: Filing): FiledSession[] {
  const untaggedClaim = claimed.find((id) => !thoughts.some(({ tags }) => tags.includes(id)));
  const sessions = [...grouped(thoughts, ({ session }) => session).values()];
  return sessions.map((own) => {
    const tags = own.flatMap((thought) => thought.tags);
    const named = tags.find((tag) => known.has(tag));
    const preferred = sessions.length === 1 ? (untaggedClaim ?? named) : (named ?? untaggedClaim);
    return { thoughts: own, taskId: claimed.find((id) => tags.includes(id)) ?? preferred ?? null };
  });
}

/** A trace for each thought. A session without a task is its own task, until a later reading finds the real one. */
export function thoughtTraces({ thoughts, taskId }: FiledSession, fallbackTime: string): Draft<'trace'>[] {
  const [first] = thoughts;
  if (!first) return [];
  const session = `thinking-${first.id.slice(0, 12)}`;
  const byNumber = new Map<number | null, string>();
  let timestamp = first.timestamp ?? fallbackTime;
  const run = `${timestamp} ${session}`;
  let previous: string | null = null;
  return thoughts.map((thought, i) => {
    const { text, stage, tags, axioms_used, assumptions_challenged, number, revises, branch_from, branch_id } = thought;
    const id = derivedId('thought', thought.id);
    timestamp = thought.timestamp ?? timestamp;
    const body = newTrace({
      id,
      task_id: taskId ?? session,
      session_id: session,
      agent_id: AGENT,
      run,
      step_number: i + 1,
      parent_trace_id: (branch_from === null ? null : byNumber.get(branch_from)) ?? previous,
      reasoning_text: text,
      reasoning_source: 'thinking',
      decision: `${stage ? gist(stage, 40) : 'Thought'}: thought ${number ?? i + 1}${revises === null ? '' : `, revising thought ${revises}`}`,
      timestamp,
      metadata: {
        stage,
        tags,
        axioms_used,
        assumptions_challenged,
        thought_number: number,
        revises,
        branch_from,
        branch_id,
      },
    });
    byNumber.set(number, id);
    previous = id;
    return { kind: 'trace', mode: taskId === null ? 'fuller' : 'latest', body };
  });
}
