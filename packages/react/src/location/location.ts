export const VIEWS = [
  'overview',
  'lineage',
  'review',
  'goal',
  'traces',
  'scope',
  'file',
  'coverage',
  'task',
  'pipeline',
] as const;
export type View = (typeof VIEWS)[number];

/** What is on show. Each field is one parameter of the page's query string. */
export interface ThroughlineLocation {
  /** Where it is left out, the other fields decide. */
  view?: View;
  /** On a team server, which repository. */
  repository?: string;
  /** On a team server, which of the token's tenants. */
  tenant?: string;
  /** What a review compares with. The default is the default branch. */
  base?: string;
  /** What is reviewed. The default is the working tree. */
  head?: string;
  /** A goal, by its id or that of any of its turns. */
  goal?: string;
  task?: string;
  session?: string;
  agent?: string;
  epic?: string;
  trace?: string;
  /** With `trace`, the passage to mark, as a reason's link names it. */
  quote?: string;
  /** Search text. */
  q?: string;
  /** With `trace`, the words to mark, where the step has others than those of `q`. */
  words?: string;
  /** The graph's centre, by id. */
  artifact?: string;
  /** The graph's centre, or the file on show. */
  path?: string;
  /** A requirement or section inside `path`. */
  key?: string;
  line?: number;
  /** The artifact whose details are open, or in coverage the open feature. */
  selected?: string;
  /** With `selected`, the parent whose link is open. */
  via?: string;
  /** The nodes whose further links are drawn, as `down.ID` or `up.ID`, joined by `_`. */
  expanded?: string;
  /** How many of a fan are drawn, where that was changed, as `down.ID.26`, joined by `_`. */
  fans?: string;
  /** Shows only artifacts of this type, in lower case. */
  type?: string;
  /** A view's variant: `outline` or `unfolded` in the explorer, a state such as `gaps` in coverage, `relevance` in a search, `history` for a line. */
  mode?: string;
}

const TEXT_FIELDS = [
  'base',
  'head',
  'goal',
  'task',
  'session',
  'agent',
  'epic',
  'trace',
  'quote',
  'q',
  'words',
  'artifact',
  'path',
  'key',
  'selected',
  'via',
  'expanded',
  'fans',
  'type',
  'mode',
  'repository',
  'tenant',
] as const;

/** Reads a query string, with or without its `?`. Unknown and malformed parameters are left out. */
export function parseLocation(search: string): ThroughlineLocation {
  const parameters = new URLSearchParams(search);
  const location: ThroughlineLocation = {};
  const view = VIEWS.find((name) => name === parameters.get('view')?.toLowerCase());
  if (view) location.view = view;
  for (const field of TEXT_FIELDS) {
    const value = parameters.get(field);
    if (value) location[field] = value;
  }
  const line = Number(parameters.get('line'));
  if (Number.isInteger(line) && line > 0 && line < 2 ** 31) location.line = line;
  return location;
}

/** Writes a location as a query string that starts with `?`. */
export function formatLocation(location: ThroughlineLocation): string {
  const parameters = new URLSearchParams();
  for (const field of ['view', ...TEXT_FIELDS, 'line'] as const) {
    const value = location[field];
    if (value) parameters.set(field, String(value));
  }
  return `?${parameters.toString().replaceAll('%2F', '/')}`;
}

/** Whether it asks for nothing, so that the page may choose its first view. */
export function isBlank({ repository: _repository, tenant: _tenant, ...asked }: ThroughlineLocation): boolean {
  return Object.values(asked).every((value) => !value);
}

export function viewOf(location: ThroughlineLocation): View {
  if (location.view) return location.view;
  if (location.base || location.head) return 'review';
  if (location.goal) return 'goal';
  if (location.trace || location.session || location.q) return 'traces';
  if (location.path && location.line) return 'file';
  if (location.path || location.artifact) return 'lineage';
  if (location.task) return 'task';
  return location.agent ? 'traces' : 'lineage';
}
