import { citationsIn, MAX_CITED_TEXT } from '@throughline/core/citations';
import { CONVENTIONS } from '@throughline/core/conventions';
import type { LinkingRules } from '@throughline/core/linking';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import { type CommitRecord, derivedId } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import { type Sought, trackerIdsIn } from '@throughline/repository/conventions';
import type { LoggedCommit } from '@throughline/repository/history';

/** A commit that changes more files links none of them, so it isn't worth a record. */
const MAX_PATHS = 200;

/** A record for each commit whose message cites an id or names a plan, or that changes a plan with other files. */
export function commitRecords(commits: readonly LoggedCommit[], rules: LinkingRules, sought: Sought): CommitRecord[] {
  return commits.flatMap(({ sha, message, changes, authoredAt }) => {
    const paths = changes.filter(({ status, untouched }) => status !== 'D' && !untouched).map(({ path }) => path);
    if (paths.length === 0 || paths.length > MAX_PATHS || message.startsWith('Revert "')) return [];
    const { ids: usual, paths: named } = citationsIn(message, rules);
    const ids = [...new Set([...usual, ...trackerIdOf(message, sought)])];
    const subject = message.split('\n', 1)[0] ?? '';
    const isPlanned =
      CONVENTIONS.some(({ namesIn }) => namesIn?.(subject, 'commit').length) ||
      paths.some((path) => isDocumentPath(path) && artifactType(path, rules.artifactTypes) === 'plan');
    if (ids.length === 0 && (!isPlanned || paths.every(isDocumentPath))) return [];
    const scope = /^\w+\(([\w./-]{1,100})\)!?:/.exec(subject)?.slice(1) ?? [];
    return {
      id: derivedId('commit', sha),
      sha,
      subject: gist(subject, 200),
      ids,
      paths,
      named: [...scope, ...named],
      timestamp: new Date(authoredAt).toISOString(),
    };
  });
}

/** A message that has several of a tracker's ids tells of its other issues too, and doesn't say which file is whose. */
function trackerIdOf(message: string, sought: Sought): string[] {
  const inSubject = trackerIdsIn(message.split('\n', 1)[0] ?? '', sought);
  const ids = [...new Set(inSubject.length > 0 ? inSubject : trackerIdsIn(message.slice(0, MAX_CITED_TEXT), sought))];
  return ids.length === 1 ? ids : [];
}
