import { type DocumentNode, type GraphQLSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';

/** Root fields whose work is bounded by their page size. Any other, a new one included, is taken to be slow. */
export const QUICK_ROOTS = new Set([
  ...[
    'artifact',
    'artifacts',
    'conventions',
    'cursor',
    'goal',
    'goals',
    'holdings',
    'lineageGraph',
    'link',
    'recordVersions',
    'repositories',
    'revision',
    'revisions',
    'scopeChecks',
    'server',
    'task',
    'tasks',
    'trace',
    'traceStatus',
    'traces',
  ].map((name) => `Query.${name}`),
  'Mutation.logTrace',
  'Mutation.recordRevision',
]);

/** Fields below those roots that run git, or read a whole task or goal. */
export const SLOW_FIELDS = new Set([
  'Goal.lastTestRun',
  'Goal.reasons',
  'Goal.state',
  'Goal.tokens',
  'Revision.commit',
  'Task.audit',
  'Task.changedFiles',
  'Task.evidence',
  'Task.prDescription',
  'Task.scope',
]);

/** A little more than the page's graph of 1,000 nodes. */
const QUICK_COST = 60_000;

const verdicts = new WeakMap<DocumentNode, boolean>();

/** Whether an operation may run on the thread that serves, where everyone waits for it. */
export function isQuick(schema: GraphQLSchema, document: DocumentNode, cost: number): boolean {
  const verdict = verdicts.get(document) ?? hasOnlyQuickFields(schema, document);
  verdicts.set(document, verdict);
  return verdict && cost <= QUICK_COST;
}

function hasOnlyQuickFields(schema: GraphQLSchema, document: DocumentNode): boolean {
  let quick = true;
  const types = new TypeInfo(schema);
  const Field = (): void => {
    const name = `${types.getParentType()}.${types.getFieldDef()?.name}`;
    quick &&= /^(?:Query|Mutation)\.(?!__)/.test(name) ? QUICK_ROOTS.has(name) : !SLOW_FIELDS.has(name);
  };
  visit(document, visitWithTypeInfo(types, { Field }));
  return quick;
}
