import type { Journal } from '@throughline/agents/journal';
import { type RecorderOptions, type Standing, type Step, stepRecorder } from '@throughline/agents/steps';
import { asWatched, type Draft } from '@throughline/core/records';

export interface SessionRecorder {
  /** `observed` says that the worktree was seen around one of the step's commands. */
  drafts(journal: Journal, step: Step, observed?: boolean): Draft[];
  skip(journal: Journal, step: Step): void;
  standing(): Standing | undefined;
}

/** The importer's recorder, under the settings that the agent had at each step. */
export function sessionRecorder(base: RecorderOptions): SessionRecorder {
  const options = { ...base, rules: { ...base.rules } };
  const recorder = stepRecorder(options);
  /** A visitor's prompts, which are stored only once their turn touches this repository. */
  const prompts = new Map<string | null, Draft>();

  function draftsOf(journal: Journal, step: Step): Draft[] {
    const drafts = recorder.drafts(settled(journal, step));
    const [trace] = drafts;
    if (!journal.known.visiting || trace?.kind !== 'trace') return drafts;
    if (step.prompt !== null) prompts.set(trace.body.id, trace);
    if (trace.body.files_actual.length === 0) return [];
    return [...[trace.body.turn_id, trace.body.prompt_trace_id].flatMap((id) => prompts.get(id) ?? []), ...drafts];
  }

  function settled(journal: Journal, step: Step): Step {
    const { env } = journal.settingsAt(step);
    options.taskId = env.COT_TASK_ID ?? null;
    options.epicId = env.COT_EPIC_ID ?? null;
    options.rules.lineageEnabled = env.LINEAGE_ENABLED
      ? /^(true|1|yes|on)$/i.test(env.LINEAGE_ENABLED)
      : base.rules.lineageEnabled;
    return step;
  }

  return {
    standing: recorder.standing,
    drafts: (journal, step, observed = false) =>
      draftsOf(journal, step).map((draft) => (observed ? outranking(draft) : draft)),
    skip(journal, step) {
      if (journal.known.visiting && step.prompt !== null) draftsOf(journal, step);
      else recorder.skip(settled(journal, step));
    },
  };
}

/** An import can only guess at a command's changes, and mustn't replace what was seen, however many it guesses. */
function outranking(draft: Draft): Draft {
  if (draft.kind === 'revision') return { ...draft, mode: 'refresh' };
  if (draft.kind !== 'trace') return draft;
  return { ...draft, body: { ...draft.body, completeness: asWatched(draft.body.completeness) } };
}
