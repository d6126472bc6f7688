import { isDoubtful } from '../plans/index.ts';
import { compareText } from '../text/index.ts';
import { coveredBy, coveredByAny } from './entry-match.ts';
import { type Declaration, isProse } from './intents.ts';

/** A declaration, with the changed files that it takes in. */
export interface Matched extends Declaration {
  covered: ReadonlySet<string>;
}

/** A declaration that added to the scope. `files` holds only what it added. */
export interface Intent extends Declaration {
  /** It came after an earlier one. */
  widened: boolean;
}

export function matched(declaration: Declaration, changed: readonly string[]): Matched {
  const isWritten = isProse(declaration) || declaration.source === 'tasks_file';
  const files = isWritten ? declaration.files.flatMap((entry) => fullPaths(entry, changed)) : declaration.files;
  return { ...declaration, files, covered: coveredByAny(files, changed) };
}

/** Prose says `cart.ts` for `src/cart.ts`, and `auth/` for `src/auth/`. */
function fullPaths(entry: string, changed: readonly string[]): string[] {
  if (coveredBy(entry, changed).length > 0) return [entry];
  const meant = changed.flatMap((path) => {
    const at = `${path}/`.indexOf(`/${entry.replace(/\/?$/, '/')}`);
    return at < 0 ? [] : path.slice(0, at + 1) + entry;
  });
  return meant.length > 0 || isDoubtful(entry) ? meant : [entry];
}

export function shown({ whole: _whole, covered: _covered, ...declaration }: Matched): Declaration {
  return declaration;
}

/** A to-do list is restated at every tick, and only what is new in it counts. */
export function additions(declarations: readonly Matched[]): Intent[] {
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
    intents.push({
      ...shown(declaration),
      files,
      widened: later && reachesFurther && !isOneList(intents, declaration),
    });
    for (const entry of files) known.add(entry);
  }
  return intents;
}

/** Some clients write a to-do list one item to a call. */
function isOneList(earlier: readonly Intent[], { source, turn_id }: Declaration): boolean {
  return (
    turn_id !== null && source === 'todo' && earlier.every((each) => each.source === source && each.turn_id === turn_id)
  );
}
