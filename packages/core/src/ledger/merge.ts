import { ThroughlineError } from '../errors/index.ts';
import { compareReadings, type Draft, digestedJson, fillDefaults, withoutDefaults } from '../records/index.ts';

type Body = Record<string, unknown>;

/** A record stays where it was first filed, whichever session or setting it is read under later. */
export const FILING = ['task_id', 'epic_id', 'session_id', 'run', 'step_number'];

/** The body that should stand once `draft` meets the one that is held. */
export function mergeBodies(draft: Draft, heldBody: object): object {
  return fillDefaults(draft.kind, { ...combined(draft, heldBody) });
}

/** A later field at its default is left out here, so it is a gap like any other. */
function combined(draft: Draft, heldBody: object): Body {
  const held = withoutDefaults(draft.kind, heldBody);
  const incoming = withoutDefaults(draft.kind, draft.body);
  if (draft.mode === 'latest') return incoming;
  if (draft.mode === 'unique') {
    const retried = { ...incoming };
    for (const field of draft.defaulted ?? []) retried[field] = held[field];
    if (digestedJson(draft.kind, retried) === digestedJson(draft.kind, held)) return held;
    throw new ThroughlineError(
      'CONFLICT',
      `The ${draft.kind} "${draft.body.id}" is already stored with other content. Records never change: use a new id.`,
    );
  }

  const lead = compareReadings(incoming, held);
  const incomingWins = lead > 0 || (lead === 0 && draft.mode === 'refresh');
  const [fuller, lesser] = incomingWins ? [incoming, held] : [held, incoming];
  const merged = { ...fuller };
  for (const field in lesser) merged[field] ??= lesser[field];
  if (fuller.reasoning_text === null && lesser.reasoning_text) merged.reasoning_source = lesser.reasoning_source;
  for (const field of FILING) if (field in held) merged[field] = held[field];
  return merged;
}
