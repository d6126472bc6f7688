import { isBlankedOut } from '../paths/index.ts';
import { compareText } from '../text/index.ts';
import { binder, type Edit, type GoalOfTurn, isLeftOpen } from './binding.ts';
import { type ApartReason, companionOf } from './companions.ts';
import { coveredBy } from './entry-match.ts';
import { type Declaration, isProse } from './intents.ts';
import { additions, type Intent, type Matched, matched, shown } from './matched.ts';
import { isAllowed, type Score, scoreScope } from './score.ts';

/** The first change to a file within a task or a goal. */
export type FirstEdit = Edit;

/** An unexpected file, with its first change and the declarations that left it out. */
export interface Stray extends FirstEdit {
  /** It was declared, but only after it was changed. */
  late: boolean;
  held_to: Declaration[];
}

export interface Judgement extends Score {
  intents: Intent[];
  strays: Stray[];
  /** The unexpected files that were declared, but only after they were changed. */
  files_late: string[];
  /** Each of `files_allowed`, and why. */
  apart: { path: string; reason: ApartReason }[];
  /** Changed where no declaration held. They are neither in `files_actual` nor in the score. */
  files_unjudged: string[];
}

export interface Case {
  declarations: readonly Declaration[];
  /** Oldest first. */
  edits: readonly Edit[];
  goalOf: GoalOfTurn;
  allow: readonly string[] | null;
  /** Where given, the other files' edits only show how the work went. */
  only?: ReadonlySet<string> | undefined;
  /** Whether the plan, or the person, named a file without saying that it would change. */
  isNamed(stray: Stray): Promise<boolean>;
}

/** Null where nothing was declared for this work, which is neither a pass nor a violation. */
export async function judgeScope({ edits, goalOf, allow, only, isNamed, ...given }: Case): Promise<Judgement | null> {
  const changed = [...new Set(edits.map(({ path }) => path))];
  const declarations = given.declarations.map((declaration) => matched(declaration, changed));
  const counted = only ? edits.filter(({ path }) => only.has(path)) : edits;
  const { judged, leftOpen } = judgedEdits(counted, binder(declarations, edits, goalOf), goalOf);
  const used = new Set(judged.flatMap(({ held_to }) => held_to));
  const inForce = declarations.filter((each) => edits.length === 0 || !isProse(each) || used.has(each));
  const intents = additions(inForce);
  if (intents.length === 0 || (only && judged.length === 0)) return null;

  const entries = intents.flatMap(({ files }) => files);
  const declared = [...new Set([...entries, ...inForce.flatMap(({ covered }) => [...covered])])];
  const plans = inForce.flatMap(({ place }) => place?.path ?? []);
  const strays: Stray[] = [];
  const apart: Judgement['apart'] = [];
  const outside = judged
    .toSorted((a, b) => compareText(a.path, b.path))
    .flatMap((edit) => {
      const covering = inForce.filter(({ covered }) => covered.has(edit.path));
      const declaredBefore = covering.some(({ declared_at }) => (declared_at ?? '') <= edit.changed_at);
      return declaredBefore ? [] : { ...edit, late: covering.length > 0 };
    });
  const reasons = await Promise.all(
    outside.map(async (stray) => {
      const companion = isAllowed(stray.path, allow) ? 'allowed' : companionOf(stray.path, declared, plans);
      return companion ?? ((await isNamed(stray)) ? 'named' : null);
    }),
  );
  for (const [i, stray] of outside.entries()) {
    const reason = reasons[i];
    if (reason) apart.push({ path: stray.path, reason });
    else strays.push({ ...stray, held_to: stray.held_to.map(shown) });
  }
  // A to-do list that leaves most of the work open names its files only in passing.
  if (strays.length === 0 && leftOpen > judged.length && intents.every(({ source }) => source === 'todo')) return null;

  const actual = judged.map(({ path }) => path);
  const isActual = new Set(actual);
  const rest = changed.filter((path) => !isActual.has(path));
  const files_unjudged = rest.filter((path) => only?.has(path) ?? true).sort(compareText);
  const files_late = strays.flatMap(({ path, late }) => (late ? path : []));
  // What was changed outside the plan's turns isn't missing.
  const scored = entries.filter((entry) => coveredBy(entry, rest).length === 0 || coveredBy(entry, actual).length > 0);
  const score = scoreScope(scored, actual, {
    allow,
    late: new Set(files_late),
    apart: new Set(apart.map(({ path }) => path)),
  });
  return { ...score, files_intended: entries.sort(compareText), intents, strays, files_late, apart, files_unjudged };
}

type Held = Edit & { held_to: Matched[] };

/** Each file's first change that a declaration held, and how many files an open-ended item may account for. */
function judgedEdits(
  edits: readonly Edit[],
  heldTo: (edit: Edit) => Matched[],
  goalOf: GoalOfTurn,
): { judged: Held[]; leftOpen: number } {
  const judged = new Map<string, Held>();
  const open = new Set<string>();
  /** Files that were part of a goal's work before anything held it. */
  const free = new Set<string>();
  for (const edit of edits) {
    if (judged.has(edit.path) || isBlankedOut(edit.path)) continue;
    const all = heldTo(edit);
    const before = all.filter((each) => each.turn_id === null || (each.declared_at ?? '') <= edit.changed_at);
    const key = `${goalOf(edit.turn_id ?? '')} ${edit.path}`;
    const isDeclared = before.some(({ covered }) => covered.has(edit.path));
    const isOpen = isLeftOpen(edit.path, all);
    if (isDeclared || (!isOpen && !free.has(key) && before.some(({ files }) => files.length > 0)))
      judged.set(edit.path, { ...edit, held_to: all });
    else if (isOpen && before.some(({ files }) => files.length > 0)) open.add(edit.path);
    else if (edit.turn_id !== null) free.add(key);
  }
  return { judged: [...judged.values()], leftOpen: [...open].filter((path) => !judged.has(path)).length };
}
