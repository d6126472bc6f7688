import { spokenWords } from '../goals/index.ts';
import type { CommitMessage } from '../ports/index.ts';
import type { Account, ReasonKind } from './reason.ts';
import type { Step } from './surroundings.ts';

// The texts that one record holds, each with who said it.

type Place = Pick<Account, 'standing' | 'direct'>;

function held(
  step: Step,
  text: string,
  who: Pick<Account, 'kind' | 'role' | 'speaker' | 'private'>,
  at: Place,
): Account {
  return { ...who, ...at, text, traceId: step.id, commit: null, timestamp: step.timestamp };
}

export function personsWords(step: Step, text: string, at: Place): Account {
  return held(step, text, { kind: 'asked', role: 'person', speaker: step.git_user, private: true }, at);
}

export function agentsWords(step: Step, text: string, kind: ReasonKind, at: Place): Account {
  return held(step, text, { kind, role: 'agent', speaker: step.agent_id, private: kind === 'delegated' }, at);
}

/** A step's thinking and its reply, the reply as `kind`. */
export function wordsIn(step: Step, kind: ReasonKind, at: Place): Account[] {
  const reply = spokenWords(step);
  const thinking = step.reasoning_source === 'thinking' ? step.reasoning_text : null;
  return [
    ...(thinking ? [agentsWords(step, thinking, 'thought', at)] : []),
    ...(reply ? [agentsWords(step, reply, kind, at)] : []),
  ];
}

/** The failures and review comments that a step met. One in the edited file, or in its test, may well be the edit's cause. */
export function findingsIn(step: Step, paths: readonly string[], standing: number, justBefore: boolean): Account[] {
  const names = paths.map((path) => path.replace(/^.*\/|\.\w+$/g, '')).filter((name) => name.length > 2);
  const at = (place: string): Place => {
    const isHere = names.some((name) => place.includes(name));
    return { standing: isHere ? standing : standing / 2, direct: isHere && justBefore };
  };
  const failures = step.checks.flatMap(({ status, command, errors, failing }) =>
    (status === 'failed' ? (errors.length > 0 ? errors : failing) : []).map((text) =>
      held(step, text, { kind: 'prompted_by', role: 'tool', speaker: command, private: false }, at(text)),
    ),
  );
  const comments = step.review_comments.map(({ text, author, path }) =>
    held(step, text, { kind: 'prompted_by', role: 'person', speaker: author, private: true }, at(path ?? text)),
  );
  return [...failures, ...comments];
}

/** A squash merge leaves its commits' trailers amid its words. */
const TRAILER = /^[ \t]*(?:[\w-]+-by|Entire-[\w-]+): .*$/gim;

/** A squash merge lists its commits as `* subject`, each followed by its own body. This is the one with that subject. */
function squashedPart(body: string, subject: string): string | undefined {
  const [, ...parts] = body.split(/^\* /m);
  return parts.find((part) => part.split(/\r?\n/, 1)[0] === subject);
}

/**
 * A commit's subject, and its body. The subject says what changed and seldom why, so it is only a last resort.
 * `madeAs` is the subject under which the agent had committed the change.
 */
export function commitsWords({ commit, body }: CommitMessage, madeAs?: string): Account[] {
  const { sha, author, authoredAt, subject } = commit;
  const by = { kind: 'committed', role: 'committer', speaker: author, traceId: null, commit: sha } as const;
  const facts = { ...by, timestamp: authoredAt, private: false };
  return [
    {
      ...facts,
      text: ((madeAs && squashedPart(body, madeAs)) || body).replace(TRAILER, ''),
      standing: 0.75,
      direct: true,
    },
    { ...facts, text: subject, standing: 0.01, direct: false },
  ];
}
