import { compareText } from '../text/index.ts';
import { coveredBy, coveredByAny } from './entry-match.ts';
import type { Declaration } from './intents.ts';
import { DEFAULT_SCOPE_ALLOW, type Score, scoreScope } from './score.ts';

/** A declaration that added to the scope. `files` holds only what it added. */
export interface Intent extends Declaration {
  /** It came after an earlier one. */
  widened: boolean;
}

/** The first change to a file within a task. */
export interface FirstEdit {
  path: string;
  agent_id: string | null;
  trace_id: string | null;
  changed_at: string;
  /** Other agents whose shell commands overlapped it, and so may have made it. */
  ambiguous_with: string[];
}

export interface Judgement extends Score {
  intents: Intent[];
  /** The unexpected files that were declared, but only after they were changed. */
  files_late: string[];
}

const PROSE_SOURCES: readonly Declaration['source'][] = ['tasks_file', 'plan', 'todo'];

/** Null where nothing was declared, which is neither a pass nor a violation. */
export function judgeScope(
  declarations: readonly Declaration[],
  edits: readonly FirstEdit[],
  allow: readonly string[] | null,
): Judgement | null {
  const actual = edits.map(({ path }) => path);
  const intents = additions(declarations.map((declaration) => withFullPaths(declaration, actual)));
  if (intents.length === 0 || isSketch(declarations, intents, actual)) return null;
  const late = new Set<string>();
  const firstIntents = new Map<string, Intent>();
  for (const intent of intents.toReversed())
    for (const path of coveredByAny(intent.files, actual)) firstIntents.set(path, intent);
  for (const { path, changed_at } of edits) {
    const first = firstIntents.get(path);
    if (first?.declared_at && first.declared_at > changed_at) late.add(path);
  }
  // Ticking off its own entry is part of any task.
  const tasksFiles = intents.flatMap(({ place }) => place?.path ?? []);
  const score = scoreScope(
    intents.flatMap(({ files }) => files),
    actual,
    { allow: [...(allow ?? DEFAULT_SCOPE_ALLOW), ...tasksFiles], late },
  );
  return { ...score, intents, files_late: score.files_unexpected.filter((path) => late.has(path)) };
}

/** A to-do list that names a file in passing, while it leaves most of the work open-ended, is no scope. */
function isSketch(
  declarations: readonly Declaration[],
  intents: readonly Intent[],
  actual: readonly string[],
): boolean {
  if (intents.some(({ source }) => source !== 'todo')) return false;
  const openEnded = declarations.filter(({ files }) => files.length === 0).length;
  const entries = intents.flatMap(({ files }) => files);
  const [stated, named] = [entries.length, coveredByAny(entries, actual).size];
  // A list that mostly names its files stays a scope however far the work strays from it.
  if (openEnded < stated) return false;
  return (openEnded > stated && named * 2 < actual.length) || Math.max(1, named) * 5 < actual.length;
}

/** Prose says `cart.ts` for `src/cart.ts`. That is taken to mean a changed file only where just one ends so. */
export function withFullPaths(declaration: Declaration, actual: readonly string[]): Declaration {
  if (!PROSE_SOURCES.includes(declaration.source)) return declaration;
  const files = declaration.files.map((entry) => {
    if (coveredBy(entry, actual).length > 0) return entry;
    const [only, another] = actual.filter((path) => path.endsWith(`/${entry}`));
    return only && !another ? only : entry;
  });
  return { ...declaration, files };
}

/** A to-do list is restated at every tick, and only what is new in it counts. */
function additions(declarations: readonly Declaration[]): Intent[] {
  const inOrder = declarations.toSorted(
    (a, b) => compareText(a.declared_at ?? '', b.declared_at ?? '') || compareText(a.files.join(), b.files.join()),
  );
  const known = new Set<string>();
  const intents: Intent[] = [];
  for (const declaration of inOrder) {
    const files = [...new Set(declaration.files)].filter((entry) => !known.has(entry));
    if (files.length === 0) continue;
    const reachesFurther = coveredByAny(known, files).size < files.length;
    const later = intents.length > 0 && declaration.declared_at !== intents[0]?.declared_at;
    intents.push({ ...declaration, files, widened: later && reachesFurther });
    for (const entry of files) known.add(entry);
  }
  return intents;
}
