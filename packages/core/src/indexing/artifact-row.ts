import { issueTitle } from '../citations/index.ts';
import { artifactType, isBlankedOut } from '../paths/index.ts';
import type { Rules } from '../ports/index.ts';
import type { ArtifactRow, ArtifactType } from '../records/index.ts';
import type { Facts } from './artifact-facts.ts';

/** Whether a record is about the artifact itself. Any other is in the index only while a link ends at it. */
export function standsAlone({ ref, latest, document, part, before }: Facts): boolean {
  if (ref.path === null) return false;
  return latest !== null || (ref.key === null ? document !== null : part !== null || typeof before?.line === 'number');
}

export function artifactRow(facts: Facts, rules: Rules): ArtifactRow {
  const { ref, latest } = facts;
  const words = wordsOf(facts);
  const current = isCurrent(facts);
  const place = String(words.line ?? 0).padStart(8, '0');
  return {
    ...ref,
    ...words,
    type: typeOf(facts, rules),
    epic_ids: facts.epics,
    agent_ids: facts.agents,
    trace_id: facts.stepId,
    current,
    moved_to: current || facts.movedTo === ref.id ? null : facts.movedTo,
    former: facts.former,
    latest_revision_id: latest?.id ?? null,
    touched_at: latest?.created_at ?? facts.askedAt,
    label: [ref.path, ref.key, words.title].filter(Boolean).join(' ').normalize('NFC').toLowerCase(),
    position: ref.path === null ? `2 ${facts.askedAt}` : `1 ${ref.path} ${place}`,
  };
}

function wordsOf({
  ref,
  document,
  part,
  before,
  gist,
  label,
}: Facts): Pick<ArtifactRow, 'title' | 'text' | 'line' | 'changed_at'> {
  const none = { title: label?.title ?? null, text: label?.text ?? null, line: null, changed_at: null };
  if (ref.path === null) return { ...none, title: ref.key === null ? gist : issueTitle(ref.key) };
  if (ref.key === null) return { ...none, title: document?.title ?? none.title };
  // A part that its document has dropped keeps its last words, for history.
  const { title, text, line, changed_at } = part ?? (typeof before?.line === 'number' ? before : none);
  return { title, text, line, changed_at };
}

function typeOf({ ref, own, document, part, before }: Facts, rules: Rules): ArtifactType {
  if (ref.path === null) return ref.type;
  if (ref.key === null) return document?.type ?? own?.artifact_type ?? artifactType(ref.path, rules.artifactTypes);
  return part?.type ?? (typeof before?.line === 'number' ? before.type : (own?.artifact_type ?? ref.type));
}

/** What a scan saw on the disk outranks what the revisions imply. */
function isCurrent({ ref, own, leftAt, document, file, part, before, label }: Facts): boolean {
  if (ref.path === null) return true;
  // A part that only a declaration names may be of another branch's document.
  const onlyNamed = own === null && label === null;
  if (ref.key !== null && (part !== null || typeof before?.line === 'number' || onlyNamed)) {
    return document?.present === true && document.parts.some(({ key }) => key === ref.key);
  }
  const madeAgain = file?.gone_at !== undefined && own !== null && own.created_at > file.gone_at;
  if (ref.key === null && (document?.present || file?.present)) return true;
  if (ref.key === null && (document || file) && !madeAgain) return false;
  if (isBlankedOut(ref.path)) return false;
  return own?.change !== 'deleted' && !(leftAt !== null && leftAt >= (own?.created_at ?? ''));
}
