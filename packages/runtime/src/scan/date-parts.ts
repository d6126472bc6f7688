import { idKey } from '@throughline/core/citations';
import type { DocumentPart, DocumentRecord } from '@throughline/core/records';
import { readDocument } from '@throughline/repository/conventions';
import { listVersions, readBlobs, type Version } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import type { Timeline } from './timeline.ts';

const DOCUMENTS_AT_ONCE = 200;

export interface Reread {
  document: DocumentRecord;
  held: DocumentRecord | undefined;
}

/** Sets when each requirement's words last changed: from the last scan where they are the same, else from git. */
export async function dateRequirements(
  project: Project,
  timeline: Timeline,
  rereads: readonly Reread[],
): Promise<void> {
  const undated = rereads.flatMap(({ document, held }) => {
    const before = requirementsOf(held?.parts);
    const parts = [...requirementsOf(document.parts)].flatMap(([key, part]) => {
      const was = before.get(key);
      if (was && wordsOf(was) === wordsOf(part)) part.changed_at = was.changed_at;
      return was && wordsOf(was) === wordsOf(part) ? [] : { key, part, was };
    });
    return parts.length > 0 ? { document, parts } : [];
  });

  for (let start = 0; start < undated.length; start += DOCUMENTS_AT_ONCE) {
    const batch = undated.slice(start, start + DOCUMENTS_AT_ONCE);
    const pasts = await pastsOf(
      project,
      timeline,
      batch.map(({ document }) => document),
    );
    for (const [i, { document, parts }] of batch.entries()) {
      for (const { key, part, was } of parts) {
        let since = timeline.savedAt(document.path);
        // Git may never have seen the old words: they weren't committed, or the commit was amended.
        part.changed_at = was && (was.changed_at === null || !timeline.isCommitted(document.path)) ? since : null;
        for (const [age, { at, requirements }] of (pasts[i] ?? []).entries()) {
          const then = requirements.get(key);
          if (!then) break;
          if (wordsOf(then) !== wordsOf(part)) {
            part.changed_at = since;
            break;
          }
          // An edit that was undone before its commit was no change.
          if (age === 0 && was?.changed_at) part.changed_at = null;
          since = timeline.commitTime(at);
        }
      }
    }
  }
}

/** OpenFastTrace marks a change by raising the revision in the key. */
function wordsOf({ key, text_hash }: DocumentPart): string {
  return `${key.split('~')[2]} ${text_hash}`;
}

function requirementsOf(parts: readonly DocumentPart[] = []): Map<string, DocumentPart> {
  return new Map(parts.filter(({ type }) => type === 'requirement').map((part) => [idKey(part.key), part]));
}

type Past = (Version & { requirements: Map<string, DocumentPart> })[];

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
    (versions[i] ?? []).map((version, age) => {
      const then = isAsOnDisk(i, age) ? parts : readDocument(path, texts.get(version.blob) ?? '', context.rules)?.parts;
      return { ...version, requirements: requirementsOf(then) };
    }),
  );
}
