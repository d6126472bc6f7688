import { findIds, slugsOf } from '../citations/index.ts';
import type { ArtifactRef, CommitRecord } from '../records/index.ts';
import { type Catalogue, type Definition, fileRef } from './catalogue.ts';
import type { Findings } from './findings.ts';
import { followedIn } from './followed.ts';
import { placesCalled, plansAmong } from './plan-names.ts';
import { linkThrough } from './plan-ways.ts';
import { resolveIds, scopesNamed } from './resolve-id.ts';
import { servedBy } from './served.ts';

/** A commit that cites more requirements, or changes more files, doesn't say which file serves which. */
export const MAX_COMMIT_REQUIREMENTS = 3;
export const MAX_COMMIT_FILES = 30;
/** An id in the body of a large commit's message is about some part of it. */
const MAX_FILES_FOR_BODY = 10;

/** Links the code and tests that a commit changed to the ids that its message cites, and the plans that it carried out. */
export function linkCommit(findings: Findings, commit: CommitRecord): void {
  const { catalogue } = findings;
  if (catalogue.documents.size === 0) return;
  const files = commit.paths.flatMap((path) => presentWork(catalogue, path));
  const origin = { at: commit.timestamp, commit: commit.sha };
  const cited = files.length > 0 && files.length <= MAX_COMMIT_FILES ? citedBy(catalogue, commit, files.length) : [];
  const called = placesCalled(catalogue, commit.subject, 'commit');
  // The commit of a whole phase carries much that was mended on the way.
  const isOnePlan = files.length <= MAX_COMMIT_FILES && called[0]?.part === null;
  const signs = [
    {
      how: 'names',
      plans: called,
      certain: isOnePlan,
    },
    { how: 'works on', plans: plansAmong(catalogue, commit.paths), certain: false },
  ];
  for (const file of files) {
    const deed = `commit ${commit.sha.slice(0, 7)} changes ${file.path} and`;
    const served = servedBy(catalogue, cited, file, MAX_COMMIT_REQUIREMENTS);
    for (const { requirement, words } of served)
      findings.claim(requirement.ref, file, 'commit', `${deed} cites ${words}`, [requirement], origin);
    for (const { how, plans, certain } of served.length > 0 ? [] : signs) {
      const followed = followedIn(catalogue, plans, file, { certain, asked: false });
      if (!followed) continue;
      const tie = { basis: 'commit' as const, evidence: `${deed} ${how} ${followed.words}`, ...origin };
      linkThrough(findings, followed.step, files.length > MAX_COMMIT_FILES ? new Map() : followed.served, file, tie);
      break;
    }
  }
}

function citedBy(catalogue: Catalogue, commit: CommitRecord, files: number): Definition[] {
  const documents = commit.paths.filter((path) => catalogue.documents.has(path));
  const hints = [scopesNamed(catalogue, [...commit.ids, ...(commit.named ?? [])]), scopesNamed(catalogue, documents)];
  const inSubject = findIds(commit.subject, catalogue.rules).map(({ text }) => text);
  const headline = resolveIds(catalogue, [...inSubject, ...trackerIds(commit.subject, commit.ids)], hints);
  return headline.length > 0 || files > MAX_FILES_FOR_BODY ? headline : resolveIds(catalogue, commit.ids, hints);
}

function trackerIds(subject: string, ids: readonly string[]): string[] {
  return slugsOf(subject).filter((slug) => ids.includes(slug));
}

function presentWork(catalogue: Catalogue, then: string): ArtifactRef[] {
  const path = catalogue.files.has(then) ? then : catalogue.moved.get(then);
  const file = path === undefined ? null : fileRef(catalogue, path);
  return file?.type === 'code' || file?.type === 'test' ? [file] : [];
}
