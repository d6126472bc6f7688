import { commandOutline } from '../commands/outline.ts';
import type { Call, Edit, Step } from './model.ts';
import { joinPath, type Locate } from './roots.ts';
import type { TemporaryFiles } from './temporary-files.ts';

/** A call as it bears on one repository: its paths are the repository's. */
export interface Effect {
  call: Call;
  /** Later than the effect before, so that two edits of a file in one step keep their order. */
  time: string;
  /** The command without the code that it carries. */
  outline: string | null;
  reads: string[];
  targets: string[];
  edits: Edit[];
  /** The changed files that lie outside the repository, as written. */
  outside: string[];
}

export function effectsOf(step: Step, locate: Locate, temporary: TemporaryFiles): Effect[] {
  let latest = step.timestamp;
  return step.calls.map((call) => {
    const cwd = call.cwd === null ? step.cwd : joinPath(step.cwd, call.cwd);
    const inside = (path: string): string | null => locate(path, cwd);
    // A command may edit and then commit, so its changes are dated by its start.
    const ended = call.command === null ? call.endedAt : null;
    const time = ended && ended > latest ? ended : new Date(Date.parse(latest) + 1).toISOString();
    latest = call.endedAt && call.endedAt > time ? call.endedAt : time;

    const edits = new Map<string, Edit>();
    const outside: string[] = [];
    for (const written of call.edits) {
      const edit = locatedEdit(written, inside);
      if (edit) edits.set(edit.path, withLinesOf(edits.get(edit.path), edit));
      else outside.push(written.path);
    }
    for (const copy of temporary.copiedBy(call, cwd)) {
      const path = inside(copy.path);
      if (path !== null && !edits.get(path)?.fingerprints) edits.set(path, { ...copy, path });
    }
    for (const written of call.edits) if (outside.includes(written.path)) temporary.note(written, cwd);
    return {
      call,
      time,
      outline: call.command === null ? null : commandOutline(call.command),
      reads: call.reads.flatMap((path) => inside(path) ?? []),
      targets: call.targets.flatMap((path) => inside(path) ?? []),
      edits: [...edits.values()],
      outside,
    };
  });
}

/** A move across the repository's edge is a creation or a deletion. */
function locatedEdit(edit: Edit, inside: (path: string) => string | null): Edit | null {
  const path = inside(edit.path);
  const previousPath = edit.previousPath === null ? null : inside(edit.previousPath);
  if (path === null)
    return previousPath
      ? { path: previousPath, change: 'deleted', previousPath: null, added: null, wholeFile: false }
      : null;
  if (edit.change !== 'renamed' || (previousPath && previousPath !== path)) return { ...edit, path, previousPath };
  return { ...edit, path, change: 'modified', previousPath: null };
}

function withLinesOf(earlier: Edit | undefined, edit: Edit): Edit {
  if (!earlier || edit.change === 'deleted' || edit.fingerprints || edit.patch || edit.replacements || edit.added)
    return edit;
  return { ...earlier, ...edit, added: earlier.added, wholeFile: earlier.wholeFile };
}
