import { findPaths } from '@throughline/core/citations';

/** A line of a plan, and the paths, as written, that it says will change. */
export interface PlannedChange {
  words: string;
  paths: string[];
}

const MAX_PLAN_LENGTH = 100_000;
const MAX_LINE_LENGTH = 2_000;

const CHANGES =
  /\b(?:add|creat|updat|modif|edit|fix|remov|delet|renam|writ|rewrit|implement|refactor|mov|replac|chang|extend|extract|wir|split|patch|adjust|append|insert|migrat|bump|build|document|touch|convert|simplif|introduc|expos|tweak)(?:e|es|s|y|ies|ing|ying)?\b|\bnew (?:file|module|test)|\((?:new|modified)\)/i;
/** These are as often nouns, so they promise a change only where they open a step. */
const OPENS_CHANGE =
  /^[\W\d]*(?:I(?: will|['’]ll) )?(?:make(?! sure)|handle|support|set|register|drop|put|clean up|export|define|validate|enable|disable|switch|improve|correct)\b/i;
const LOOKS =
  /^[\W\d]*(?:read|review|check|inspect|look|explore|examine|study|understand|investigate|analy[sz]e|search|find|verify|run|see|confirm|compare|reuse|use)\b/i;
const REFUSES = /(?<!\bfor )\b(?:no|not|never|without|unchanged|untouched|leave|already|currently)\b(?!-)|n['’]t\b/i;
/** What follows these words is a model or a source, not a target. */
const POINTS_ELSEWHERE =
  /\b(?:following|follows?|see|like|as in|based on|according to|mirror(?:ing|s)?|similar to|same as|(?:described|defined|specified|listed) in)\b|e\.g\./i;
/** So is what follows these, unless it is the step's only place: "Fix imports in a.ts". */
const MAY_POINT_ELSEWHERE = /\b(?:per|using|uses?|match(?:ing|es)?|imports?|calls?)\b/i;
const BEFORE_PLACE = /\b(?:in|to|into) [`*"']*$/i;
const HEADING = /^(?:#{1,6}\s|\*\*[^*]+\*\*:?$|[^-*|\d].{0,60}:$)/;
const LISTS_CHANGES =
  /\b(?:files? (?:to|that will) (?:be )?(?:modif|chang|creat|edit|updat|add|delet|touch)|(?:modified|changed|new|affected) files|files? (?:modified|changed|created|affected|touched))|(?<!not |n['’]t )\b(?:modify|change|create|edit|update|touch) (?:only )?(?:these|the following)\b|^[#*\s\d.]*(?:(?:(?:proposed|planned|code|file) )?changes|files|(?:in )?scope)\W*$/i;
const GIVES_BACKGROUND =
  /\b(?:context|background|references?|verification|out of scope|non-goals|current|existing|problem|root cause|not? (?:to )?chang|unchanged)/i;
const LEAD = /^[\s#>*|\-+\d.)`[\]]*(?:(?:step \d+|files?)\W+)?$/i;
/** A to-do item or a numbered step that is a path and what happens to it. Bullets as often list what to read. */
const STEP_BY_PATH = /^(?:\d+[.)] )?[`*]*[^\s`*]+[`*]*(?::| [-–—]) /;
const BETWEEN_LISTED = /^[\s`*,&]*(?:and[\s`*]+)?$/;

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
    const isStep = STEP_BY_PATH.test(line) && !LOOKS.test(line.replace(STEP_BY_PATH, '')) && !REFUSES.test(line);
    const listed = leads && (section === 'changes' || isStep || /^#{2,6}\s|^\W*files?\W*:/i.test(line));
    const paths = new Set(listed && !/\bno changes?\b|\bunchanged\b/i.test(line) ? openingList(line, found) : []);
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

/** The first path, and those that only a comma or "and" parts from it. */
function openingList(line: string, found: ReturnType<typeof findPaths>): string[] {
  const end = found.findIndex(({ index }, i) => {
    const before = found[i - 1];
    return before && !BETWEEN_LISTED.test(line.slice(before.index, index).replace(before.text, ''));
  });
  return found.slice(0, end < 0 ? found.length : end).map(({ text }) => text);
}

function targets(clause: string): string[] {
  const found = findPaths(clause);
  // A file's own name, such as `build.gradle`, is no verb.
  const prose = found.reduce((rest, { text }) => rest.replace(text, ' '.repeat(text.length)), clause);
  const verb = OPENS_CHANGE.exec(prose) ?? CHANGES.exec(prose);
  if (!verb || REFUSES.test(prose.slice(0, verb.index)) || /\b(?:unchanged|untouched)\b/i.test(prose)) return [];
  const from = LOOKS.test(prose) ? verb.index : 0;
  if (from > 0 && !/\b(?:and|to) $/.test(prose.slice(0, from))) return [];
  const rest = prose.slice(verb.index);
  const source = /^[\W\d]*(?:remov|delet|mov|extract|drop|export)/i.test(verb[0]) ? null : /\bfrom\b/i.exec(rest);
  const ends = [POINTS_ELSEWHERE.exec(rest), REFUSES.exec(rest), source].map((match) => match?.index ?? rest.length);
  const to = verb.index + Math.min(...ends);
  const named = found.filter(({ index }) => index >= from && index < to);
  const doubt = verb.index + (MAY_POINT_ELSEWHERE.exec(rest)?.index ?? rest.length);
  const sure = named.filter(({ index }) => index < doubt);
  const place = named.findIndex(({ index }) => BEFORE_PLACE.test(clause.slice(0, index)));
  if (sure.length > 0 || place < 0) return sure.map(({ text }) => text);
  return openingList(clause, named.slice(place));
}
