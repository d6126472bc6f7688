import { runOperation, type Service } from '@throughline/api/operation';
import { redactedAgain } from '@throughline/core/append';
import { ThroughlineError } from '@throughline/core/errors';
import type { Rules, ShareLevel } from '@throughline/core/ports';
import { REDACTED } from '@throughline/core/redaction';
import type { BranchQuestion } from '@throughline/core/review';
import { asLeaving } from '@throughline/core/transfer';
import type { Project } from '@throughline/runtime/project';
import { serviceOf } from '../serve/service.ts';

const STEPS_AT_ONCE = 100;

/** The view's own GraphQL, so that the file holds what the view draws and no more. */
export interface PageQueries {
  reviewQuery: string;
  /** Defines `SavedStep`. */
  stepFragments: string;
}

export interface PageQuestion extends BranchQuestion {
  level: ShareLevel;
}

interface Hunk {
  lines: { text: string }[];
}

/** All the data of the page: the review, and each step that it leads to. */
export async function savedReview(project: Project, queries: PageQueries, question: PageQuestion): Promise<object> {
  const { context: ctx } = project;
  const { base, head, level } = question;
  const service = serviceOf(project);
  // The review holds its own words to the level, and needs whole records to do so. Of a step it gives only the number.
  const { review } = await ask<{ review: { groups: { files: { hunks: Hunk[] }[] }[] } }>(service, queries.reviewQuery, {
    base,
    head,
    level: level.toUpperCase(),
  });
  for (const { files } of review.groups) for (const { hunks } of files) redactAcrossLines(hunks, ctx.rules);

  const held: Service = { ...service, shownAs: (whole) => asLeaving(whole, level) };
  const ids = [...new Set(stepIdsIn(review))];
  const steps: object[] = [];
  while (ids.length > 0) {
    const fields = ids
      .splice(0, STEPS_AT_ONCE)
      .map((id, i) => `s${i}: trace(id: ${JSON.stringify(id)}) { ...SavedStep }`);
    const found = await ask<Record<string, object | null>>(held, `{ ${fields.join(' ')} } ${queries.stepFragments}`);
    steps.push(...Object.values(found).filter((step) => step !== null));
  }
  return { level, savedAt: ctx.now(), review: redactedAgain(review, ctx.rules), steps };
}

async function ask<Data>(service: Service, query: string, variables: Record<string, unknown> = {}): Promise<Data> {
  const { value } = await runOperation(service, { query, variables }).next();
  const [error] = value.response.errors ?? [];
  if (error) throw new ThroughlineError('BAD_INPUT', `The page can't be written. ${error.message}`);
  return value.response.data;
}

function stepIdsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'traceId') return inner ?? [];
    return key === 'trace' ? (inner?.id ?? []) : stepIdsIn(inner);
  });
}

/** No single line of a private key looks like a secret. A line that doesn't outlast the whole text's redaction goes. */
function redactAcrossLines(hunks: Hunk[], rules: Rules): void {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const kept = new Set(redactedAgain(lines.map(({ text }) => text).join('\n'), rules).split('\n'));
  for (const line of lines) {
    if (kept.has(line.text) || line.text.trim() === '') continue;
    const alone = redactedAgain(line.text, rules);
    line.text = kept.has(alone) ? alone : REDACTED;
  }
}
