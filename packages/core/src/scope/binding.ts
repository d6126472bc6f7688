import { artifactType, isDocumentPath } from '../paths/index.ts';
import type { Matched } from './matched.ts';

/** One change to a file. */
export interface Edit {
  path: string;
  agent_id: string | null;
  trace_id: string | null;
  task_id: string | null;
  turn_id: string | null;
  changed_at: string;
  /** Other agents whose shell commands overlapped it, and so may have made it. */
  ambiguous_with: string[];
}

export type GoalOfTurn = (turnId: string) => string;

/**
 * Returns a function that gives the declarations that an edit is held to. A task's hold all of its edits. A plan holds
 * only the turns that carry it out: what the person asks for afterwards is no straying of the agent's.
 */
export function binder(
  declarations: readonly Matched[],
  edits: readonly Edit[],
  goalOf: GoalOfTurn,
): (edit: Edit) => Matched[] {
  const turns = new Map<string, Set<string>>();
  for (const { turn_id } of declarations) {
    if (turn_id === null || turns.has(turn_id)) continue;
    const stated = declarations.filter((each) => each.turn_id === turn_id);
    turns.set(turn_id, carryingTurns(turn_id, stated, edits, goalOf));
  }
  return (edit) =>
    declarations.filter(({ turn_id, task_id }) =>
      turn_id === null ? task_id === edit.task_id : turns.get(turn_id)?.has(edit.turn_id ?? ''),
    );
}

/** The plan's own turn, the first to change anything after it, and those whose new files are mostly the plan's. */
function carryingTurns(
  own: string,
  stated: readonly Matched[],
  edits: readonly Edit[],
  goalOf: GoalOfTurn,
): Set<string> {
  const since = stated.map(({ declared_at }) => declared_at ?? '').sort()[0] ?? '';
  const seen = new Set<string>();
  const newFiles = new Map<string, string[]>();
  for (const { turn_id, path, changed_at } of edits) {
    if (turn_id === null || changed_at < since || seen.size === seen.add(path).size) continue;
    newFiles.set(turn_id, [...(newFiles.get(turn_id) ?? []), path]);
  }
  const carrying = [...newFiles].filter(([turn, paths], i) => {
    const planned = paths.filter((path) => stated.some(({ covered }) => covered.has(path))).length;
    const sameGoal = goalOf(turn) === goalOf(own);
    return i === 0 ? sameGoal || planned > 0 : sameGoal && planned * 2 > paths.length;
  });
  return new Set([own, ...carrying.map(([turn]) => turn)]);
}

const ONLY_TESTS = /^\W*(?:add|write|update|extend) (?:\w+ )?tests?\b/i;
const ONLY_DOCS = /^\W*(?:add|write|update) (?:the )?(?:docs|documentation|readme)\b/i;

/** Whether only to-do lists hold an edit, and one has an item that names no file and may be this one's. */
export function isLeftOpen(path: string, held: readonly Matched[]): boolean {
  if (held.some(({ source }) => source !== 'todo')) return false;
  const items = held.flatMap(({ files, words }) => (files.length === 0 ? (words ?? '').split('\n') : []));
  return items.some((item) =>
    ONLY_TESTS.test(item) ? artifactType(path) === 'test' : !ONLY_DOCS.test(item) || isDocumentPath(path),
  );
}
