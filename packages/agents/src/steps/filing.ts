import type { CitedTask } from '@throughline/core/citations';
import type { TaskEventRecord } from '@throughline/core/records';
import { compareText } from '@throughline/core/text';
import type { Step } from './model.ts';

export interface FilingOptions {
  /** `COT_TASK_ID` and `COT_EPIC_ID`. */
  taskId: string | null;
  epicId: string | null;
  defaultBranch: string | null;
  /** The starts and ends of tasks that the store holds. */
  declared: readonly TaskEventRecord[];
}

/** The task that a step is filed under. */
export interface Filing {
  taskId: string;
  epicId: string | null;
}

/** What the session itself has said so far: over MCP, and in the turn's prompt. */
export interface Said {
  declared: Filing | null;
  cited: CitedTask;
}

/** `HEAD` is what clients write when there is no branch. */
const NO_TASK_BRANCHES = ['main', 'master', 'HEAD'];

/** Files by the first of: the setting, a declared task, an id in the prompt, a branch of its own, the session. */
export function taskFiler(options: FilingOptions): (step: Step, said: Said) => Filing {
  const events = options.declared
    .filter(({ event }) => event !== 'intent')
    .toSorted((a, b) => compareText(a.timestamp, b.timestamp));
  const bySession = new Map<string | null, TaskEventRecord[]>();

  /** With a null session, the task that `throughline task start` had opened for everyone in the checkout. */
  function openTask(session: string | null, time: string): Filing | null {
    const own =
      bySession.get(session) ??
      events.filter(
        (event) => event.event === 'end' || (event.session_id === session && (session || event.source === 'command')),
      );
    bySession.set(session, own);
    let open: TaskEventRecord | null = null;
    for (const event of own) {
      if (event.timestamp > time) break;
      if (event.event === 'start') open = event;
      else if (event.task_id === open?.task_id) open = null;
    }
    return open && { taskId: open.task_id, epicId: open.epic_id };
  }

  return ({ thread, timestamp, gitBranch }, said) => {
    const declared = said.declared ?? openTask(thread.sessionId, timestamp) ?? openTask(null, timestamp);
    const ownBranch = gitBranch && gitBranch !== options.defaultBranch && !NO_TASK_BRANCHES.includes(gitBranch);
    return {
      taskId: options.taskId ?? declared?.taskId ?? said.cited.taskId ?? (ownBranch ? gitBranch : thread.sessionId),
      epicId: options.epicId ?? declared?.epicId ?? said.cited.epicId,
    };
  };
}
