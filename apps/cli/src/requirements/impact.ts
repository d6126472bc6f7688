import { type Impact, impact, impactReport } from '@throughline/core/coverage';
import { artifactName } from '@throughline/core/queries';
import { counted } from '@throughline/core/text';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { typedTarget, withScannedProject } from './target.ts';

const MAX_AMBIGUOUS_SHOWN = 10;

export async function showImpact(target: string, { json }: { json?: boolean }): Promise<void> {
  const found = await withScannedProject((project) => impact(project.context, typedTarget(project, target)));
  if (json) printJson(impactReport(found));
  else printImpact(found);
}

function printImpact(found: Impact): void {
  const { root, groups, total, truncated, ambiguous } = impactReport(found);
  const place = root.key === null ? '' : `${root.path}${root.line === null ? '' : `:${root.line}`}`;
  const heading = [paint('bold', oneLine(root.key ?? root.path ?? 'Request')), oneLine(root.title ?? '')];
  print([...heading, place && paint('dim', oneLine(place))].filter(Boolean).join('  '));
  if (!found.root.current) print('It has been deleted, and has left the graph.');
  else if (total === 0) print('Nothing is linked downstream of it. `throughline link` adds a link.');

  for (const { type, items } of groups) {
    print(`\n${paint('bold', type.charAt(0).toUpperCase() + type.slice(1))} ${paint('dim', `(${items.length})`)}`);
    const rows = items.map((item) => [
      oneLine(artifactName(item)) + (item.stale ? paint('yellow', ' (stale)') : ''),
      paint('cyan', item.basis),
      paint('dim', oneLine(item.evidence)),
    ]);
    print(table(rows, '  '));
  }
  const stale = groups.flatMap(({ items }) => items).filter((item) => item.stale).length;
  if (stale > 0)
    print(
      `\n${counted(stale, 'file')} last changed before the requirement did. Edit each, or confirm it with \`throughline link --confirm\`.`,
    );
  if (truncated) print('\nThe walk stopped at its depth limit, so there is more.');
  if (ambiguous.length > 0) printAmbiguous(found);
}

function printAmbiguous({ root, ambiguous }: Impact): void {
  print(`\n${paint('bold', 'Not linked: other features use this id too')} ${paint('dim', `(${ambiguous.length})`)}`);
  const shown = ambiguous.slice(0, MAX_AMBIGUOUS_SHOWN);
  print(
    table(
      shown.map(({ path, line, text }) => [oneLine(`${path}:${line}`), paint('dim', oneLine(`cites ${text}`))]),
      '  ',
    ),
  );
  if (ambiguous.length > shown.length) print(`  and ${ambiguous.length - shown.length} more, which --json lists`);
  print(`Where this one is meant, run \`throughline link ${oneLine(artifactName(root))} PATH\`.`);
}
