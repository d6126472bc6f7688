import { findPaths } from '@throughline/core/citations';

/** A line of a plan, and the paths, as written, that it says will change. */
export interface PlannedChange {
  words: string;
  paths: string[];
}

const MAX_PLAN_LENGTH = 100_000;
const MAX_LINE_LENGTH = 2_000;

const CHANGES =
  /\b(?:add|creat|updat|modif|edit|fix|remov|delet|renam|writ|rewrit|implement|refactor|mov|replac|chang|extend|extract|wir|split|patch|adjust|append|insert|migrat|bump|build|document)(?:e|es|s|y|ies|ing|ying)?\b|\bnew (?:file|module|test)|\((?:new|modified)\)/i;
const LOOKS =
  /^[\W\d]*(?:read|review|check|inspect|look|explore|examine|study|understand|investigate|analy[sz]e|search|find|verify|run|see|confirm|compare|reuse|use)\b/i;
const REFUSES = /\b(?:no|not|never|without|unchanged|untouched|leave|already|currently)\b|n't\b/i;
/** What follows these words is a model or a source, not a target. */
const POINTS_ELSEWHERE =
  /\b(?:following|follows?|per|see|like|as in|based on|according to|using|uses?|match(?:ing|es)?|mirror(?:ing|s)?|similar to|same as|(?:described|defined|specified|listed) in|imports?|calls?)\b|e\.g\./i;
const HEADING = /^(?:#{1,6}\s|\*\*[^*]+\*\*:?$|[^-*|\d].{0,60}:$)/;
const LISTS_CHANGES =
  /\b(?:files? (?:to|that will) (?:be )?(?:modif|chang|creat|edit|updat|add|delet|touch)|(?:modified|changed|new|affected) files|files? (?:modified|changed|created|affected|touched))|^[#*\s\d.]*(?:(?:proposed|planned|code|file) )?changes\W*$/i;
const GIVES_BACKGROUND =
  /\b(?:context|background|references?|verification|out of scope|non-goals|current|existing|problem|root cause|not? (?:to )?chang|unchanged)/i;
const LEAD = /^[\s#>*|\-+\d.)`[\]]*(?:(?:step \d+|files?)\W+)?$/i;

/** The lines of a plan or a to-do item that say a named file will change. A file that is only mentioned is left out. */
export function plannedChanges(plan: string): PlannedChange[] {
  const changes: PlannedChange[] = [];
  let section: 'changes' | 'background' | 'other' = 'other';
  let level = 0;
  let fenced = false;
  for (const written of plan.slice(0, MAX_PLAN_LENGTH).split('\n')) {
    const line = written.slice(0, MAX_LINE_LENGTH).trim();
    if (/^(?:```|~~~)/.test(line)) fenced = !fenced;
    if (fenced || line === '') continue;
    const found = findPaths(line);
    if (found.length === 0 && HEADING.test(line)) {
      const depth = /^#+/.exec(line)?.[0].length ?? 7;
      const kind = GIVES_BACKGROUND.test(line) ? 'background' : LISTS_CHANGES.test(line) ? 'changes' : 'other';
      if (depth <= level || (kind !== 'other' && depth > 1) || section === 'other')
        [section, level] = [depth > 1 || kind === 'changes' ? kind : 'other', depth];
    }
    const [first] = found;
    if (!first || section === 'background') continue;
    const leads = LEAD.test(line.slice(0, first.index));
    const listed = leads && (section === 'changes' || /^#{2,6}\s|^\W*files?\W*:/i.test(line));
    const paths = new Set(listed && !/\bno changes?\b|\bunchanged\b/i.test(line) ? [first.text] : []);
    for (const clause of line.split(/[.;] |,? (?:and )?then |, but /))
      for (const path of targets(clause)) paths.add(path);
    if (paths.size > 0) changes.push({ words: line, paths: [...paths] });
  }
  return changes;
}

/** Whether a to-do item promises a change without saying to which file. */
export function isOpenEnded(item: string): boolean {
  const start = item.slice(0, MAX_LINE_LENGTH);
  return CHANGES.test(start) && !LOOKS.test(start) && plannedChanges(start).length === 0;
}

function targets(clause: string): string[] {
  const found = findPaths(clause);
  // A file's own name, such as `build.gradle`, is no verb.
  const prose = found.reduce((rest, { text }) => rest.replace(text, ' '.repeat(text.length)), clause);
  const verb = CHANGES.exec(prose);
  if (!verb || REFUSES.test(prose.slice(0, verb.index)) || /\b(?:unchanged|untouched)\b/i.test(prose)) return [];
  const from = LOOKS.test(prose) ? verb.index : 0;
  if (from > 0 && !/\b(?:and|to) $/.test(prose.slice(0, from))) return [];
  const rest = prose.slice(verb.index);
  const source = /^(?:remov|delet|mov|extract)/i.test(verb[0]) ? null : /\bfrom\b/i.exec(rest);
  const ends = [POINTS_ELSEWHERE.exec(rest), REFUSES.exec(rest), source].map((match) => match?.index ?? rest.length);
  const to = verb.index + Math.min(...ends);
  return found.filter(({ index }) => index >= from && index < to).map(({ text }) => text);
}
