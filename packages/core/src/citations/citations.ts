import { CONVENTIONS, isFeatureId } from '../conventions/index.ts';
import { isDocumentPath } from '../paths/index.ts';
import type { Citations } from '../records/index.ts';
import { featureOf } from './features.ts';
import { isTaskId } from './id-key.ts';
import { type Found, findIds, type IdRules, isCertainId } from './ids.ts';
import { findPaths } from './paths.ts';

export const MAX_CITED_TEXT = 100_000;
export const MAX_CITATIONS = 250;

/** The ids and paths that a prompt or a commit message mentions, as written, each once and in order. */
export function citationsIn(text: string, rules: IdRules): Citations {
  const start = text.slice(0, MAX_CITED_TEXT);
  const ids = findIds(start, rules).filter((id) => !isRuledOut(start, id));
  return { ids: distinct(ids), paths: distinct(findPaths(start)) };
}

const RULES_OUT_NEXT =
  /\b(?:(?:don['’]t|do not|never|without) (?:touch|chang|implement|build|start|do|work on)(?:e|ing)?|except(?: for)?|skip|ignore|but not)\s+$/i;
const RULES_OUT_LAST = /^\s+(?:alone\b|for later\b|is out of scope\b)/i;

/** "Don't touch US-01" names a requirement that the work does not serve. */
function isRuledOut(text: string, { text: id, index }: Found): boolean {
  const end = index + id.length;
  const isLeft =
    /\bleave\s+$/i.test(text.slice(Math.max(0, index - 10), index)) || /^\s+is /.test(text.slice(end, end + 10));
  return (
    RULES_OUT_NEXT.test(text.slice(Math.max(0, index - 30), index)) ||
    (isLeft && RULES_OUT_LAST.test(text.slice(end, end + 30)))
  );
}

function distinct(found: Found[]): string[] {
  return [...new Set(found.map(({ text }) => text))].slice(0, MAX_CITATIONS);
}

export interface CitedTask {
  /** Such as `004-signup/T012`, or `US-01` where no feature is named. Null where no id is cited. */
  taskId: string | null;
  epicId: string | null;
}

/** The task that a prompt names: its first task id, else its first requirement id, within its feature. */
export function citedTask(cited: Citations, rules: IdRules, branch: string | null = null): CitedTask {
  const ids = cited.ids.filter((id) => isCertainId(id, rules) && !isFeatureId(id));
  const epicId = citedFeature(cited, branch);
  // "Task 2" and "requirement 3" are everyday words until a feature is named.
  const usable = ids.filter((id) => epicId !== null || !id.includes(' '));
  const id = (usable.find(isTaskId) ?? usable[0])?.replace(/^[a-z]+(?=-)/i, (letters) => letters.toUpperCase());
  if (id === undefined) return { taskId: null, epicId };
  return { taskId: epicId === null ? id : `${epicId}/${id.replaceAll(' ', '-')}`, epicId };
}

function citedFeature({ ids, paths }: Citations, branch: string | null): string | null {
  for (const path of paths) {
    const feature = featureOf(isDocumentPath(path) ? path : `${path}/`);
    if (feature) return feature.name;
  }
  const named = [...paths, branch ?? ''].find((name) =>
    CONVENTIONS.some(({ featureBranch }) => featureBranch?.test(name)),
  );
  return ids.find(isFeatureId) ?? named ?? null;
}
