import { type Place, placesIn } from './places.ts';
import {
  ANNOUNCES_PLAN,
  BEFORE_PLACE,
  BETWEEN_LISTED,
  CHANGES,
  FILE_COLUMN,
  GIVES_BACKGROUND,
  HEADING,
  LEAD,
  LEAD_WORDS,
  LEAVES_ALONE,
  LISTS_CHANGES,
  LOOKS,
  MAY_POINT_ELSEWHERE,
  NAMES_FILES,
  OPENS_CHANGE,
  POINTS_ELSEWHERE,
  REFUSES,
  RULES_OUT,
  SHIPS,
  STEP_BY_PATH,
} from './wording.ts';

/** A line of a plan, and the paths, as written, that it says will change. */
export interface PlannedChange {
  words: string;
  paths: string[];
}

const MAX_PLAN_LENGTH = 100_000;
const MAX_LINE_LENGTH = 2_000;

/** The lines of a plan or a to-do item that say a named file will change. A file that is only mentioned is left out. */
export function plannedChanges(plan: string): PlannedChange[] {
  const changes: PlannedChange[] = [];
  let section: 'changes' | 'background' | 'other' = 'other';
  let level = 0;
  let fenced = false;
  /** Which column of the table that is being read holds the files. */
  let column = -1;
  for (const written of plan.slice(0, MAX_PLAN_LENGTH).split('\n')) {
    const line = written.slice(0, MAX_LINE_LENGTH).trim();
    if (/^(?:```|~~~)/.test(line)) fenced = !fenced;
    if (fenced || line === '') continue;
    const found = placesIn(line);
    const [first] = found;
    const titled = /^#{1,6}\s/.test(line);
    if (titled || line.startsWith('<files>') || (!first && HEADING.test(line))) {
      const depth = /^#+/.exec(line)?.[0].length ?? 7;
      const words = withoutPlaces(line, found);
      const kind = isBackground(words) ? 'background' : LISTS_CHANGES.test(words) ? 'changes' : 'other';
      if (depth <= level || (kind !== 'other' && depth > 1) || section === 'other')
        [section, level] = [depth > 1 || kind === 'changes' ? kind : 'other', depth];
    }
    const cells = line.startsWith('|') ? line.split('|') : [];
    if (cells.length === 0) column = -1;
    else if (column < 0 && !first) column = cells.findIndex((cell) => FILE_COLUMN.test(cell));
    if (!first || section === 'background') continue;

    const leads = LEAD.test(line.slice(0, first.index));
    const isStep = STEP_BY_PATH.test(line) && !LOOKS.test(line.replace(STEP_BY_PATH, '')) && !REFUSES.test(line);
    const listed = leads && (section === 'changes' || isStep || NAMES_FILES.test(line));
    const heads = titled && !LOOKS.test(line.replace(LEAD_WORDS, '')) && !POINTS_ELSEWHERE.test(line);
    const paths = new Set<string>();
    if (!LEAVES_ALONE.test(line)) {
      const named =
        column >= 0 ? textsOf(placesIn(cells[column] ?? '')) : listed || heads ? openingList(line, found) : [];
      for (const path of named) paths.add(path);
    }
    for (const clause of line.split(/[.;] |,? (?:and )?then |, but /))
      for (const path of targets(clause)) paths.add(path);
    if (paths.size > 0) changes.push({ words: line, paths: [...paths] });
  }
  return changes;
}

/** Whether a to-do item is work on files that it doesn't name. */
export function isOpenEnded(item: string): boolean {
  const start = item.slice(0, MAX_LINE_LENGTH);
  return !LOOKS.test(start.replace(LEAD_WORDS, '')) && !SHIPS.test(start) && plannedChanges(start).length === 0;
}

/** Whether a prompt holds a plan to carry out, as opposed to a review or a report that names files too. */
export function isPastedPlan(prompt: string): boolean {
  const lines = prompt.slice(0, MAX_PLAN_LENGTH).trim().split('\n');
  const [first = ''] = lines;
  const isAnnounced = lines.slice(0, 8).some((line) => line.length < 200 && ANNOUNCES_PLAN.test(line.trim()));
  return lines.length >= 3 && isAnnounced && !/\b(?:review|critique|feedback|think)\b/i.test(first);
}

/** "Existing code" heads background, while "Fix the existing parser" is a step. */
function isBackground(heading: string): boolean {
  const isStep = CHANGES.exec(heading.replace(LEAD_WORDS, ''))?.index === 0;
  return RULES_OUT.test(heading) || (GIVES_BACKGROUND.test(heading) && !isStep);
}

function textsOf(places: readonly Place[]): string[] {
  return places.map(({ text }) => text);
}

/** A file's own name, such as `build.gradle`, is no verb. */
function withoutPlaces(text: string, places: readonly Place[]): string {
  return places.reduce((rest, place) => rest.replace(place.text, ' '.repeat(place.text.length)), text);
}

/** The first path, and those that only a comma or "and" parts from it. */
function openingList(line: string, found: Place[]): string[] {
  const end = found.findIndex(({ index }, i) => {
    const before = found[i - 1];
    return (
      before &&
      before.index !== index &&
      !BETWEEN_LISTED.test(
        line
          .slice(before.index, index)
          .replace(before.text, '')
          .replace(/\S*\{.*\}\S*/, ''),
      )
    );
  });
  return found.slice(0, end < 0 ? found.length : end).map(({ text }) => text);
}

function targets(clause: string): string[] {
  const found = placesIn(clause);
  const prose = withoutPlaces(clause, found);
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
