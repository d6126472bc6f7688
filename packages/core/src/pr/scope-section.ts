import { baseName } from '../paths/index.ts';
import { type FirstEdit, intentOrigin, percent, type TaskScope } from '../scope/index.ts';
import { gist } from '../text/index.ts';
import type { Facts, TaskFacts } from './facts.ts';
import { agentNames } from './files-section.ts';
import { code, firstItems, firstOf, prose, text } from './markdown.ts';
import { wordsAbout } from './summary.ts';

const MOST_EXPLAINED = 10;
const UNDECLARED = 'No scope was declared, so this is neither a pass nor a violation.';

export function scopeSection(facts: Facts, most: number): string[] {
  const { tasks } = facts;
  const declared = tasks.filter(({ report }) => report.scope);
  const undeclared = tasks.filter(({ report }) => !report.scope).map(({ id }) => text(id));
  const inOrder = declared.toSorted(
    (a, b) => Number(b.report.verdict === 'strayed') - Number(a.report.verdict === 'strayed'),
  );
  const reports = inOrder.slice(0, most).map((task) => {
    const heading = tasks.length > 1 ? [`**${text(task.id)}**`] : [];
    return [...heading, ...taskLines(facts, task, most)].join('\n');
  });
  return [
    '### Scope Adherence',
    ...reports,
    declared.length > most ? `_${declared.length - most} more tasks left out for length._` : '',
    undeclared.length > 0 && declared.length > 0 ? `Undeclared: ${firstOf(undeclared, most)}. ${UNDECLARED}` : '',
    declared.length === 0 ? `Undeclared. ${UNDECLARED}` : '',
  ];
}

function taskLines(facts: Facts, { report }: TaskFacts, most: number): string[] {
  const scope = report.scope as TaskScope;
  const list = (paths: readonly string[]): string => firstOf(paths.map(code), most) || 'None';
  const strays = report.edits.filter(({ path }) => scope.files_unexpected.includes(path));
  const intents = scope.intents.map((intent) => {
    const words = intent.words && !facts.withheld(intent.words) ? ` (“${prose(gist(intent.words, 140))}”)` : '';
    return `${intent.widened ? '**Widened**' : 'Declared'} by ${text(intentOrigin(intent))}: ${list(intent.files)}${words}`;
  });
  const score = report.verdict === 'unrecorded' ? 'nothing is recorded to judge' : percent(scope.adherence_score);
  return [
    `- Score: ${score}${scope.self_reported ? ' (self-reported)' : ''}`,
    `- Unexpected files: ${list(scope.files_unexpected)}`,
    ...strays.slice(0, Math.min(most, MOST_EXPLAINED)).map((edit) => `  - ${explanation(facts, scope, edit)}`),
    `- Missing files: ${list(scope.files_missing)}`,
    ...(scope.files_allowed.length > 0 ? [`- Allowed files: ${list(scope.files_allowed)}`] : []),
    ...firstItems(intents, Math.min(most, MOST_EXPLAINED)),
  ];
}

function explanation({ traces, withheld, link }: Facts, scope: TaskScope, edit: FirstEdit): string {
  const step = traces.find(({ id }) => id === edit.trace_id);
  const who = agentNames([edit.agent_id ?? [], edit.ambiguous_with].flat()).join(' or ') || 'an unnamed agent';
  const late = scope.files_late.includes(edit.path) ? ', and declared only afterwards' : '';
  const words = step && wordsAbout(step, baseName(edit.path), traces, withheld);
  const changed = step ? link('changed', { view: 'traces', trace: step.id }) : 'changed';
  return `${code(edit.path)} was ${changed} by ${who}${late}${words ? `: “${prose(words)}”` : '.'}`;
}
