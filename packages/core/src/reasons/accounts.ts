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

/** The failures and review comments that a step met. One in the edited file may well be the edit's cause. */
export function findingsIn(step: Step, paths: readonly string[], standing: number): Account[] {
  const names = paths.map((path) => path.slice(path.lastIndexOf('/') + 1));
  const at = (place: string): Place => ({
    standing: standing * (names.some((name) => place.includes(name)) ? 1 : 0.5),
    direct: false,
  });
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

export function commitsWords({ commit, body }: CommitMessage, standing: number): Account {
  return {
    kind: 'committed',
    text: body || commit.subject,
    role: 'committer',
    speaker: commit.author,
    traceId: null,
    commit: commit.sha,
    timestamp: commit.authoredAt,
    // A subject says what changed, and seldom why.
    standing: body ? standing : standing / 4,
    direct: true,
    private: false,
  };
}
