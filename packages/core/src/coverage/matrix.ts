import { artifactName } from '../queries/index.ts';
import type { Coverage } from './coverage.ts';
import type { Reached } from './reach.ts';

const HEADER = ['Requirement', 'Title', 'Epic', 'Document', 'Line', 'Covered', 'Designs', 'Code', 'Tests', 'Stale'];
/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const MAX_CELL = 32_000;

/** A traceability matrix: a row for each requirement. It starts with a byte order mark, by which Excel knows UTF-8. */
export function coverageCsv({ requirements }: Coverage): string {
  const rows = requirements.map(({ requirement, designs, code, tests, covered }) => [
    requirement.key ?? '',
    requirement.title ?? '',
    requirement.epic_ids.join('; '),
    requirement.path ?? '',
    String(requirement.line ?? ''),
    covered ? 'yes' : 'no',
    ...[designs, code, tests, [...code, ...tests].filter(({ stale }) => stale)].map(listed),
  ]);
  return `\uFEFF${[HEADER, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

function listed(items: readonly Reached[]): string {
  let text = '';
  for (const [i, { artifact }] of items.entries()) {
    const name = artifactName(artifact);
    if (text.length + name.length > MAX_CELL) return `${text}; and ${items.length - i} more`;
    text += i === 0 ? name : `; ${name}`;
  }
  return text;
}

/** A spreadsheet runs a cell that starts like a formula, and in some locales starts a new cell at a semicolon. */
function cell(value: string): string {
  const text = value.replace(/\p{Cc}/gu, ' ').replace(/(^|;)([\s"]{0,100})(?=[=+\-@＝＋－＠])/g, "$1$2'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
