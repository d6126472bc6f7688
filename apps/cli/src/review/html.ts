import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import type { Project } from '@throughline/runtime/project';
import { warn } from '../shell/output.ts';
import { LEVEL_WORDS } from '../team/wording.ts';
import { type PageQueries, type PageQuestion, savedReview } from './html-data.ts';
import { type PageCode, pageText } from './html-text.ts';

/** Writes the Review view as one file that needs no server. */
export async function writeReviewPage(project: Project, question: PageQuestion, file: string): Promise<void> {
  // See scripts/build-review-page.mjs.
  const built: PageCode & PageQueries = JSON.parse(readFileSync(join(__dirname, '../review-page.json'), 'utf8'));
  const text = pageText(built, await savedReview(project, built, question));
  try {
    writeFileSync(file, text);
  } catch (cause) {
    const cure = 'Give --html a file in a folder that you can write to.';
    throw new ThroughlineError('BAD_INPUT', `Can't write ${file} (${messageOf(cause)}). ${cure}`, { cause });
  }
  warn(`Wrote ${file}, ${LEVEL_WORDS[question.level]}.`);
}
