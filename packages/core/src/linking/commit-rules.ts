import { findIds } from '../citations/index.ts';
import type { ArtifactRef, CommitRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type Catalogue, fileRef } from './catalogue.ts';
import type { Findings } from './findings.ts';
import { resolveIds, scopesNamed } from './resolve-id.ts';
import { servedBy } from './served.ts';

/** A commit that cites more requirements, or changes more files, doesn't say which file serves which. */
export const MAX_COMMIT_REQUIREMENTS = 3;
export const MAX_COMMIT_FILES = 30;
/** An id in the body of a large commit's message is about some part of it. */
const MAX_FILES_FOR_BODY = 10;

/** Links the ids in commit messages to the code and tests that the commits changed. */
export function linkCommits(findings: Findings, commits: readonly CommitRecord[]): void {
  const { catalogue } = findings;
  if (catalogue.definitions.size === 0) return;
  for (const commit of commits.toSorted((a, b) => compareText(a.timestamp + a.sha, b.timestamp + b.sha))) {
    const files = commit.paths.flatMap((path) => presentWork(catalogue, path));
    if (files.length === 0 || files.length > MAX_COMMIT_FILES) continue;
    const documents = commit.paths.filter((path) => catalogue.documents.has(path));
    const hints = [scopesNamed(catalogue, [...commit.ids, ...(commit.named ?? [])]), scopesNamed(catalogue, documents)];
    const inSubject = findIds(commit.subject, catalogue.rules).map(({ text }) => text);
    const headline = resolveIds(catalogue, inSubject, hints);
    const cited =
      headline.length > 0 || files.length > MAX_FILES_FOR_BODY ? headline : resolveIds(catalogue, commit.ids, hints);
    for (const file of files) {
      for (const { requirement, words } of servedBy(catalogue, cited, file, MAX_COMMIT_REQUIREMENTS)) {
        const evidence = `commit ${commit.sha.slice(0, 7)} changes ${file.path} and cites ${words}`;
        findings.claim(requirement.ref, file, 'commit', evidence, [requirement], commit.timestamp);
      }
    }
  }
}

function presentWork(catalogue: Catalogue, then: string): ArtifactRef[] {
  const path = catalogue.files.has(then) ? then : catalogue.moved.get(then);
  const file = path === undefined ? null : fileRef(catalogue, path);
  return file?.type === 'code' || file?.type === 'test' ? [file] : [];
}
