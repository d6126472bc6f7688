import { goalsOfTurns } from '../goals/index.ts';
import type { Context } from '../ports/index.ts';
import type { RevisionRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { judgementAnswer } from './answer.ts';
import { goalScope, judgeTask } from './goal-scope.ts';
import type { Judgement } from './judge.ts';
import type { ScopeReport } from './task-scope.ts';
import { taskWork } from './work.ts';

/** One goal of a branch. Changes that were logged without a turn have no goal, and go by their task. */
export interface ScopePart {
  goalId: string | null;
  taskIds: string[];
  title: string;
  /** Its files in the diff. */
  changed: string[];
  scope: Judgement | null;
}

export interface BranchScope {
  verdict: ScopeReport['verdict'];
  /** Those that strayed come first, and those that declared nothing last. */
  parts: ScopePart[];
  /** Files of the diff that no record explains. */
  unexplained: string[];
}

/** Judges the goals behind a diff, given each file's revisions. A file that strayed and was put back doesn't count. */
export async function branchScope(
  ctx: Context,
  {
    files,
    unexplained,
  }: { files: readonly { path: string; revisions: readonly RevisionRecord[] }[]; unexplained: string[] },
): Promise<BranchScope> {
  const revisions = files.flatMap((file) => file.revisions).sort((a, b) => compareText(a.created_at, b.created_at));
  const goals = await goalsOfTurns(
    ctx,
    revisions.flatMap(({ turn_id }) => turn_id ?? []),
  );
  const groups = new Map<string, RevisionRecord[]>();
  for (const revision of revisions) {
    const key = goals.get(revision.turn_id ?? '')?.id ?? `task ${revision.task_id}`;
    if (!groups.get(key)?.push(revision)) groups.set(key, [revision]);
  }

  const parts: ScopePart[] = [];
  for (const own of groups.values()) {
    const [{ turn_id, task_id }] = own as [RevisionRecord];
    const goal = goals.get(turn_id ?? '');
    const only = new Set(
      own.flatMap(({ artifact_path, previous_path }) => [artifact_path, previous_path ?? artifact_path]),
    );
    const changed = [...only].sort(compareText);
    if (goal)
      parts.push({
        goalId: goal.id,
        taskIds: goal.task_ids,
        title: goal.title,
        changed,
        scope: await goalScope(ctx, goal, only),
      });
    else if (task_id !== null)
      parts.push({
        goalId: null,
        taskIds: [task_id],
        title: task_id,
        changed,
        scope: await judgeTask(ctx, await taskWork(ctx, task_id), { only }),
      });
  }
  const order = ['strayed', 'compliant', 'undeclared'];
  parts.sort((a, b) => order.indexOf(verdictOf(a)) - order.indexOf(verdictOf(b)));
  return {
    verdict: parts[0] ? verdictOf(parts[0]) : unexplained.length > 0 ? 'unrecorded' : 'undeclared',
    parts,
    unexplained,
  };
}

function verdictOf({ scope }: ScopePart): BranchScope['verdict'] {
  return scope === null ? 'undeclared' : scope.is_compliant ? 'compliant' : 'strayed';
}

/** What `scope --base --json` prints. */
export function branchScopeAnswer({ verdict, parts, unexplained }: BranchScope): Record<string, unknown> {
  return {
    verdict,
    goals: parts.map((part) => {
      const { goalId, taskIds, title, changed, scope } = part;
      return { goalId, taskIds, title, verdict: verdictOf(part), filesActual: changed, ...judgementAnswer(scope) };
    }),
    filesUnexplained: unexplained,
  };
}
