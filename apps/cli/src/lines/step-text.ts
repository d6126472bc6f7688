import type { ReasoningSource, TraceRecord } from '@throughline/core/records';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, wrapped } from '../shell/prose.ts';

const REASONING_LABELS: Record<ReasoningSource, string> = {
  declared: 'Reasoning',
  thinking: 'Thinking',
  narration: 'Said',
  none: 'Reasoning',
};

/** All the words of a step, whole. Where it stated no reasoning, `speaker` is the nearest earlier step that did. */
export function spokenIn(step: TraceRecord, request: string | null, speaker: TraceRecord | null): string[] {
  const part = (label: string, text: string | null): string[] => labelled(label, wrapped(text ?? ''));
  const reasoning = speaker?.reasoning_text ? wrapped(speaker.reasoning_text) : [paint('dim', 'none stated')];
  if (speaker && speaker.id !== step.id) {
    reasoning.unshift(paint('dim', `nothing in this step; earlier, in step ${speaker.step_number}:`));
  }
  return [
    ...part('Asked', request ?? step.prompt),
    ...part('Then', request === null ? null : step.prompt),
    ...labelled(REASONING_LABELS[speaker?.reasoning_source ?? 'none'], reasoning),
    ...part('Said', step.narration),
    ...part('Plan', step.plan),
    ...step.briefs.flatMap(({ text }) => part('Delegated', text)),
    ...step.answers.flatMap(({ question, answer }) => [...part('Question', question), ...part('Answer', answer)]),
    ...step.review_comments.flatMap(({ author, path, text }) =>
      part('Review', `${[author, path].filter(Boolean).join(' on ')}\n${text}`),
    ),
    ...step.checks.flatMap(({ command, status, errors, failing }) =>
      labelled('Check', [`${status}: ${command}`, ...failing, ...errors].map(oneLine)),
    ),
    ...step.commits.flatMap(({ sha, subject }) => part('Committed', `${sha ?? ''} ${subject}`)),
  ];
}
