import type { TestRun } from '../../queries/index.ts';
import type { BranchFile } from '../branch.ts';
import type { DiffLine } from '../diff.ts';
import type { Surroundings } from '../groups.ts';
import { evidence, runEvidence } from './evidence.ts';
import type { Note } from './note.ts';

const DEFINES =
  /^\s*(?:func (Test\w+)|(?:async )?(?:def|fn) (\w+)|(?:public )?(?:void|fun) (\w+)\(|(?:x?it|x?test|t\.Run)(?:\.\w+)?\(\s*['"`]([^'"`]+))/;
/** Only skips without a condition: one that depends on the platform or a setting is ordinary. */
const SKIPS_ITSELF = /^\s*(?:(?:it|test)\.(?:skip|todo|fixme)|xit|xtest)\(\s*['"`]/;
const SKIPS_NEXT = /^\s*(?:@(?:pytest\.mark|unittest)\.(?:skip|xfail)\b(?!if)|@(?:Disabled|Ignore)\b|#\[ignore\b)/;
const SKIPS_ABOVE = /^\s*(?:t\.Skip(?:f|Now)?|pytest\.skip|self\.skipTest)\(/;

const nameIn = (line: DiffLine | undefined): string | undefined =>
  DEFINES.exec(line?.text ?? '')
    ?.slice(1)
    .find(Boolean);

/** Tests that failed in a recorded run, and that the diff deletes or skips. */
export function weakenedNotes({ work, runs, level }: Surroundings): Note[] {
  const failures = runs.filter(({ failing }) => failing.length > 0);
  if (failures.length === 0) return [];
  const kept = new Set(
    work.files.flatMap(({ hunks }) =>
      hunks
        .flat()
        .filter(({ kind }) => kind !== 'removed')
        .map(nameIn),
    ),
  );
  return work.files.flatMap((file) =>
    weakenedIn(file, kept).flatMap(({ name, line, how }): Note[] => {
      const part = file.owners.get(line);
      const edit = file.writers.get(line) ?? file.revisions.findLast((each) => part?.revisions.includes(each));
      const run = edit && failures.findLast((each) => each.started_at < edit.created_at && failedIn(each, name));
      if (!edit || !run) return [];
      const { path } = file.diff;
      const at = { path, line: how === 'deleted' ? null : line.newLine, traceId: edit.cot_trace_id };
      return [
        {
          kind: 'test_weakened',
          text: `The test "${name}" in ${path} failed, and was then ${how}.`,
          paths: [path],
          traceId: edit.cot_trace_id,
          groupId: part?.id ?? null,
          evidence: [
            runEvidence('It failed in', run, level),
            evidence(how === 'deleted' ? 'Deleted' : 'Skipped', {
              ...at,
              quote: line.text.trim(),
              timestamp: edit.created_at,
            }),
          ],
        },
      ];
    }),
  );
}

type Weakened = { name: string; line: DiffLine; how: 'deleted' | 'skipped' };

function weakenedIn({ hunks }: BranchFile, kept: ReadonlySet<string | undefined>): Weakened[] {
  return hunks.flatMap((hunk) => {
    // A test that gives way to another in its place was renamed or rewritten.
    const isReplaced = hunk.some((line) => line.kind === 'added' && nameIn(line));
    const present = hunk.filter(({ kind }) => kind !== 'removed');
    return hunk.flatMap((line): Weakened[] => {
      if (line.kind === 'context') return [];
      const name = line.kind === 'removed' ? nameIn(line) : skippedBy(line, present);
      if (!name || (line.kind === 'removed' && (isReplaced || kept.has(name)))) return [];
      return [{ name, line, how: line.kind === 'removed' ? 'deleted' : 'skipped' }];
    });
  });
}

function skippedBy(line: DiffLine, lines: readonly DiffLine[]): string | undefined {
  if (SKIPS_ITSELF.test(line.text)) return nameIn(line);
  if (SKIPS_ABOVE.test(line.text)) return nameIn(lines[lines.indexOf(line) - 1]);
  if (!SKIPS_NEXT.test(line.text)) return undefined;
  const at = lines.indexOf(line);
  return lines
    .slice(at + 1, at + 4)
    .map(nameIn)
    .find(Boolean);
}

/** Runners put a file or a suite before the name, and a case after it. Go prints a space as an underscore. */
function failedIn({ failing }: TestRun, name: string): boolean {
  const spelled = (text: string): string => text.trim().replace(/\s/g, '_');
  return failing.some((each) =>
    each.split(/ [>›] |::|[/[(]|\.(?=\w+$)/).some((part) => spelled(part) === spelled(name)),
  );
}
