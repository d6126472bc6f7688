import { intentOrigin, percent } from '../scope/index.ts';
import { gist } from '../text/index.ts';
import { type Facts, MOST_EXPLAINED } from './facts.ts';
import { agentNames } from './files-section.ts';
import { code, firstItems, firstOf, prose, text } from './markdown.ts';
import { quoted } from './reasoning-section.ts';
import type { JudgedWork } from './work.ts';

export function scopeSection(facts: Facts, most: number): string[] {
  const { scopes, stories } = facts;
  const isNamed = scopes.length > 1 || (stories.length > 1 && scopes[0]?.title !== facts.title);
  const reports = scopes
    .slice(0, most)
    .map((judged) =>
      [...(isNamed ? [`**${prose(judged.title)}**`] : []), ...scopeLines(facts, judged, most)].join('\n'),
    );
  return [
    '### Scope Adherence',
    ...(scopes.length > 0 ? reports : ['No scope was declared.']),
    scopes.length > most ? `_${scopes.length - most} more left out for length._` : '',
  ];
}

function scopeLines(facts: Facts, judged: JudgedWork, most: number): string[] {
  const { scope, strays, unrecorded } = judged;
  const list = (paths: readonly string[]): string => firstOf(paths.map(code), most) || 'None';
  const intents = scope.intents.map((intent) => {
    const words = intent.words && !facts.withheld(intent.words) ? ` (“${prose(gist(intent.words, 140))}”)` : '';
    return `${intent.widened ? '**Widened**' : 'Declared'} by ${text(intentOrigin(intent))}: ${list(intent.files)}${words}`;
  });
  const score = unrecorded ? 'nothing is recorded to judge' : percent(scope.adherence_score);
  return [
    `- Score: ${score}${scope.self_reported ? ' (self-reported)' : ''}`,
    `- Unexpected files: ${list(scope.files_unexpected)}`,
    ...strays.slice(0, Math.min(most, MOST_EXPLAINED)).map((edit) => `  - ${explanation(facts, judged, edit)}`),
    `- Missing files: ${list(scope.files_missing)}`,
    ...(scope.files_allowed.length > 0 ? [`- Allowed files: ${list(scope.files_allowed)}`] : []),
    ...firstItems(intents, Math.min(most, MOST_EXPLAINED)),
  ];
}

function explanation({ excuses, link }: Facts, { scope }: JudgedWork, edit: JudgedWork['strays'][number]): string {
  const who = agentNames([edit.agent_id ?? [], edit.ambiguous_with].flat()).join(' or ') || 'an unnamed agent';
  const late = scope.files_late.includes(edit.path) ? ', and declared only afterwards' : '';
  const words = excuses.get(edit.path);
  const changed = edit.trace_id ? link('changed', { view: 'traces', trace: edit.trace_id }) : 'changed';
  return `${code(edit.path)} was ${changed} by ${who}${late}${words ? `: “${quoted(words)}”` : '.'}`;
}
