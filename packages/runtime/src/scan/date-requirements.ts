import { idKey } from '@throughline/core/citations';
import { ThroughlineError } from '@throughline/core/errors';
import type { Rules } from '@throughline/core/ports';
import type { DocumentPart, DocumentRecord } from '@throughline/core/records';
import { readDocument } from '@throughline/repository/conventions';
import { listVersions, readBlobs } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import type { Held } from './held.ts';
import { MAX_DOCUMENT_BYTES } from './read-file.ts';
import type { Timeline } from './timeline.ts';

const DOCUMENTS_AT_ONCE = 200;

/** A document's committed versions, newest first. Each is parsed when it is first asked about, as few are. */
type Past = { at: string; requirements(): Map<string, DocumentPart> }[];

/** Sets when each requirement's words last changed: from the last scan where they are the same, else from git. */
export async function dateRequirements(
  project: Project,
  timeline: Timeline,
  documents: readonly DocumentRecord[],
  held: Held,
): Promise<void> {
  const undated = documents.flatMap((document) => {
    const earlier = held.documents.get(document.path) ?? held.documents.get(document.former_paths?.[0]?.path ?? '');
    const before = requirementsOf(earlier?.parts);
    const parts = [...requirementsOf(document.parts)].map(([key, part]) => ({ part, was: before.get(key) }));
    for (const { part, was } of parts) part.changed_at = was?.changed_at ?? null;
    const reworded = parts.filter(({ part, was }) => !was || wordsOf(was) !== wordsOf(part));
    return reworded.length > 0 ? { document, reworded } : [];
  });

  for (let start = 0; start < undated.length; start += DOCUMENTS_AT_ONCE) {
    const batch = undated.slice(start, start + DOCUMENTS_AT_ONCE);
    const pasts = await pastsOf(
      project,
      timeline,
      batch.map(({ document }) => document),
    );
    for (const [i, { document, reworded }] of batch.entries())
      for (const { part, was } of reworded)
        part.changed_at = changeOf(part, was, pasts[i] ?? [], timeline.savedAt(document.path));
  }
}

function changeOf(part: DocumentPart, was: DocumentPart | undefined, past: Past, savedAt: string): string | null {
  let since = savedAt;
  let isCommitted = false;
  for (const { at, requirements } of past) {
    const then = requirements().get(idKey(part.key));
    if (!then) break;
    if (wordsOf(then) !== wordsOf(part)) return since;
    [since, isCommitted] = [at, true];
  }
  // Git knows of no other words. If the last scan saw some, they were either an edit that has been undone, or the
  // first draft, which was never committed or has been amended.
  const isUndone = isCommitted && was?.changed_at && since < was.changed_at;
  return was && !isUndone ? savedAt : null;
}

/** OpenFastTrace marks a change by raising the revision in the key. */
function wordsOf({ key, text_hash }: DocumentPart): string {
  return `${key.split('~')[2]} ${text_hash}`;
}

function requirementsOf(parts: readonly DocumentPart[] = []): Map<string, DocumentPart> {
  return new Map(parts.filter(({ type }) => type === 'requirement').map((part) => [idKey(part.key), part]));
}

/** An old version that is past a limit ends the comparison. */
function partsIn(path: string, text: string, rules: Rules): DocumentPart[] {
  try {
    return text.length > MAX_DOCUMENT_BYTES ? [] : (readDocument(path, text, rules)?.parts ?? []);
  } catch (error) {
    if (error instanceof ThroughlineError) return [];
    throw error;
  }
}

async function pastsOf(
  { root, git, context }: Project,
  timeline: Timeline,
  documents: DocumentRecord[],
): Promise<Past[]> {
  if (!git) return [];
  const names = documents.map(({ path, former_paths = [] }) => [path, ...former_paths.map((former) => former.path)]);
  const versions = await listVersions(root, names);
  const isAsOnDisk = (i: number, age: number): boolean => age === 0 && timeline.isCommitted(documents[i]?.path ?? '');
  const blobs = versions.flatMap((each, i) => each.filter((_, age) => !isAsOnDisk(i, age)).map(({ blob }) => blob));
  const texts = await readBlobs(root, blobs);
  return documents.map(({ path, parts }, i) =>
    (versions[i] ?? []).map(({ blob, at }, age) => {
      let found: Map<string, DocumentPart> | undefined;
      return {
        at: timeline.commitTime(at),
        requirements() {
          found ??= requirementsOf(isAsOnDisk(i, age) ? parts : partsIn(path, texts.get(blob) ?? '', context.rules));
          return found;
        },
      };
    }),
  );
}
