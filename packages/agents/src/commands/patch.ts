import { type Edit, newEdit } from '../steps/model.ts';

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/;

/** The changes that an `apply_patch` text asks for. */
export function patchEdits(patch: string): Edit[] {
  const files: { edit: Edit; lines: string[] }[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, action, written] = HEADER.exec(line) ?? [];
    const path = written?.trim();
    const current = files.at(-1);
    if (!path) current?.lines.push(line);
    else if (action !== 'Move to') {
      const change = action === 'Add File' ? 'created' : action === 'Delete File' ? 'deleted' : 'modified';
      files.push({ edit: newEdit({ path, change, wholeFile: change === 'created' }), lines: [] });
    } else if (current) current.edit = newEdit({ path, change: 'renamed', previousPath: current.edit.path });
  }
  const edits = new Map<string, Edit>();
  for (const { edit, lines } of files) {
    const earlier = edit.change === 'modified' ? edits.get(edit.path) : undefined;
    if (edit.wholeFile) edit.added = lines.flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])).join('\n');
    else if (edit.change !== 'deleted') edit.patch = [...(earlier?.patch ?? []), '@@', ...lines];
    edits.set(edit.path, edit);
  }
  return [...edits.values()];
}

/** The hunk lines of one file's unified diff. */
export function hunksOf(diff: string): string[] {
  const lines = diff.split(/\r?\n/);
  return lines.slice(lines.findIndex((line) => line.startsWith('@@')) + 1);
}
