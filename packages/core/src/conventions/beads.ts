import { ThroughlineError } from '../errors/index.ts';
import type { Mark } from '../records/index.ts';
import type { Convention, Entry } from './convention.ts';

const FILE = /(?:^|\/)\.beads\/(?:issues|beads)\.jsonl$/;
/** Any other kind, such as a chore, is work that asks nothing of the product. */
const WANTED = ['epic', 'feature', 'bug', 'task'];
const MARKS = new Map<unknown, Mark>([
  ['open', 'open'],
  ['in_progress', 'started'],
  ['closed', 'done'],
]);

/** `.beads/issues.jsonl`: one issue on each line. Prompts, commits and comments cite its id. */
export const beads: Convention = {
  name: 'beads',
  label: 'beads',
  homes: [],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  documentType: (path) => (FILE.test(path) ? 'spec' : null),
  recognises: (path) => FILE.test(path),
  data: { file: FILE, entries: (text) => text.split('\n').flatMap((line, i) => entryOf(line.trim(), i + 1) ?? []) },
  visible: null,
  opening: () => null,
  cited: () => [],
  namesFiles: null,
  names: null,
  above: null,
  namesIn: null,
  deferred: null,
};

function entryOf(json: string, line: number): Entry | null {
  if (json === '') return null;
  const {
    id,
    title,
    description,
    acceptance_criteria,
    status,
    issue_type = 'task',
    ephemeral,
    dependencies,
  } = parse(json, line);
  if (typeof id !== 'string' || status === 'tombstone' || ephemeral === true) return null;
  const parent = (Array.isArray(dependencies) ? dependencies : []).find((each) => each?.type === 'parent-child');
  // A molecule's issues are the steps of a workflow, poured from a formula.
  const isWanted = WANTED.includes(String(issue_type)) && !/-(?:mol|wisp)-/.test(id);
  return {
    key: id,
    type: isWanted ? 'requirement' : 'plan',
    title: typeof title === 'string' ? title : id,
    line,
    mark: MARKS.get(status),
    body: [description, acceptance_criteria].filter((text) => typeof text === 'string').join('\n\n'),
    within: typeof parent?.depends_on_id === 'string' ? parent.depends_on_id : undefined,
  };
}

function parse(json: string, line: number): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw new ThroughlineError(
      'BAD_INPUT',
      `line ${line} is not JSON. Mend it, or write the file again with \`bd export\`.`,
    );
  }
}
