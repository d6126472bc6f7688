import { isAbsolutePath, repositoryPath } from '@throughline/core/paths';
import { isOpenEnded, isPastedPlan, plannedChanges } from '@throughline/core/plans';
import { derivedId, sha256, type TaskEventRecord } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { Effect } from './effects.ts';
import { agentId, callKey } from './ids.ts';
import type { Step } from './model.ts';
import type { Position } from './position.ts';
import type { Locate } from './roots.ts';

const MAX_PLANNED_LINES = 500;

/** A position may be saved in the spool, so it holds nobody's words. */
const hashOf = (words: string): string => sha256(words).slice(0, 16);

interface StatedPlan {
  id: string;
  source: 'plan' | 'todo';
  /** A plan, or the items of a to-do list. */
  texts: string[];
  time: string;
  /** The person's own words, which only their prompt may hold. */
  pasted?: boolean;
}

interface Options {
  repository: string;
  locate: Locate;
  redact(text: string): string;
}

/** What a step's plans and to-do lists say will change. It notes their lines in `position`, so each counts once. */
export function intentsOf(
  step: Step,
  position: Position,
  effects: readonly Effect[],
  { repository, locate, redact }: Options,
): TaskEventRecord[] {
  /** A name without a folder stays as it is, and scope matches it wherever it lies. */
  function plannedFile(path: string): string | null {
    const slash = path.endsWith('/') ? '/' : '';
    const isAbsolute = isAbsolutePath(path) || path.startsWith('~');
    const inside = isAbsolute ? null : repositoryPath(path);
    if (!isAbsolute && (inside === null || !path.includes('/'))) return inside;
    const located = locate(path, step.cwd) ?? inside;
    return located && located + slash;
  }

  return plansIn(step, effects).flatMap(({ id, source, texts, time, pasted }) => {
    const stated = texts.map(redact);
    const isNew = (words: string): boolean => !position.planned.includes(hashOf(words));
    const changes = stated.flatMap(plannedChanges).filter(({ words }) => isNew(words));
    const files = [...new Set(changes.flatMap(({ paths }) => paths.flatMap((path) => plannedFile(path) ?? [])))];
    const named = files.length > 0 ? changes.map(({ words }) => words) : [];
    // Kept without files, so that scope can tell a list that names its files from one that happens to name a few.
    const open = (source === 'todo' ? stated.filter(isOpenEnded) : []).map((item) => gist(item, 200)).filter(isNew);
    position.planned = [...position.planned, ...[...named, ...open].map(hashOf)].slice(-MAX_PLANNED_LINES);
    return [
      { lines: named, files },
      { lines: open, files: [] },
    ]
      .filter(({ lines }) => lines.length > 0)
      .map((part, i) => ({
        id: derivedId('intent', repository, i === 0 ? id : `${id} open`),
        task_id: position.taskId,
        event: 'intent' as const,
        session_id: position.sessionId,
        agent_id: agentId(step.thread),
        epic_id: position.epicId,
        trace_id: position.traceId,
        title: null,
        files: part.files,
        source,
        words: pasted ? null : part.lines.join('\n'),
        timestamp: time,
      }));
  });
}

function plansIn({ id, plan, prompt, thread, timestamp }: Step, effects: readonly Effect[]): StatedPlan[] {
  const pasted = !plan && prompt !== null && !thread.subagent && isPastedPlan(prompt);
  const given = pasted ? prompt : plan;
  const plans: StatedPlan[] = given ? [{ id, source: 'plan', texts: [given], time: timestamp, pasted }] : [];
  for (const { call, time } of effects) {
    const stated = call.statements.filter((statement) => 'words' in statement);
    if (stated[0])
      plans.push({ id: callKey(call), source: stated[0].kind, texts: stated.map(({ words }) => words), time });
  }
  return plans;
}
