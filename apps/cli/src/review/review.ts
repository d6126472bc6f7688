import { ThroughlineError } from '@throughline/core/errors';
import type { ShareLevel } from '@throughline/core/ports';
import { NOTE_KINDS, review, reviewAnswer } from '@throughline/core/review';
import { print, printJson, warn } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { reviewText } from './text.ts';

export interface ReviewOptions {
  base?: string;
  patch?: boolean;
  full?: boolean;
  strict?: string | true;
  level?: ShareLevel;
  html?: string;
  json?: boolean;
}

export function reviewCommand(head: string | undefined, options: ReviewOptions): Promise<void> {
  const gates = gatedKinds(options.strict);
  return withFreshProject(async (project) => {
    const { base, html } = options;
    // A page is made to be sent, so it holds as much as a share would.
    const level = options.level ?? (html === undefined ? 'prompts' : project.settings.shareLevel);
    const found = await review(project.context, { base, head, level });
    if (html !== undefined) await (await import('./html.ts')).writeReviewPage(project, { base, head, level }, html);
    if (options.json) printJson(reviewAnswer(found));
    else print(reviewText(found, options));
    const met = gates.filter((kind) => found.notes.some((note) => note.kind === kind));
    if (met.length === 0) return;
    warn(`throughline: --strict fails on ${met.join(', ')}.`);
    process.exitCode = 1;
  });
}

function gatedKinds(strict: ReviewOptions['strict']): readonly string[] {
  if (typeof strict !== 'string') return strict ? NOTE_KINDS : [];
  const kinds = strict
    .toLowerCase()
    .replaceAll('-', '_')
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = kinds.length === 0 ? strict : kinds.find((kind) => !NOTE_KINDS.some((known) => known === kind));
  if (unknown === undefined) return kinds;
  throw new ThroughlineError(
    'BAD_INPUT',
    `--strict knows no kind of note ${JSON.stringify(unknown)}. Choose from ${NOTE_KINDS.join(', ')}. A branch to review goes before --strict.`,
  );
}
