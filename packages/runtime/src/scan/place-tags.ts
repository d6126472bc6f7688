import { featureOf, type IdRules, isCertainId } from '@throughline/core/citations';
import type { FileRecord, Tag } from '@throughline/core/records';
import { commitFeatures, lineCommits } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import type { Survey } from './survey.ts';

/** Each costs a run of git. The tags of any further files go by the plans that name them. */
export const MAX_BLAMED_FILES = 500;
const AT_ONCE = 4;

function unplacedTags({ tags }: Pick<FileRecord, 'tags'>, rules: IdRules): Tag[] {
  return tags.filter(({ text, feature }) => !feature && !text.includes('~') && isCertainId(text, rules));
}

/** A bare `FR-007` in a comment is of the feature that was being built when the comment was committed. */
export async function placeTags(
  { root, context }: Project,
  survey: Survey,
  files: readonly FileRecord[],
): Promise<void> {
  const tagged = files.filter((file) => unplacedTags(file, context.rules).length > 0).slice(0, MAX_BLAMED_FILES);
  if (survey.head === null || tagged.length === 0) return;
  // A feature's documents are all watched.
  if (!survey.watch.paths.some((path) => featureOf(path) !== null)) return;

  const writtenIn = new Map<Tag, string>();
  const queue = tagged.values();
  const blameNext = async (): Promise<void> => {
    for (const file of queue) {
      const tags = unplacedTags(file, context.rules);
      const name = survey.spellings.get(file.path) ?? file.path;
      const commits = await lineCommits(
        root,
        name,
        tags.map(({ line }) => line),
      );
      for (const tag of tags) {
        const sha = commits.get(tag.line);
        if (sha) writtenIn.set(tag, sha);
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, blameNext));
  const features = await commitFeatures(root, [...new Set(writtenIn.values())]);
  for (const [tag, sha] of writtenIn) {
    const feature = features.get(sha);
    if (feature) tag.feature = feature;
  }
}
