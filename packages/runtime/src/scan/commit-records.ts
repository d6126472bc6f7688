import { citationsIn, type IdRules } from '@throughline/core/citations';
import { type CommitRecord, derivedId } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { LoggedCommit } from '@throughline/repository/history';

/** A commit that changes more files links none of them, so it isn't worth a record. */
const MAX_PATHS = 200;

/** A record for each commit whose message cites an id. */
export function commitRecords(commits: readonly LoggedCommit[], rules: IdRules): CommitRecord[] {
  return commits.flatMap(({ sha, message, changes, authoredAt }) => {
    const paths = changes.filter(({ status, untouched }) => status !== 'D' && !untouched).map(({ path }) => path);
    if (paths.length === 0 || paths.length > MAX_PATHS || message.startsWith('Revert "')) return [];
    const { ids, paths: named } = citationsIn(message, rules);
    if (ids.length === 0) return [];
    const subject = message.split('\n', 1)[0] ?? '';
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
