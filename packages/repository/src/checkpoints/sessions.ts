import { ThroughlineError } from '@throughline/core/errors';
import type { CheckpointedSession } from '@throughline/core/ports';
import { isJsonObject, type JsonObject } from '@throughline/core/records';
import { objectSizes, objectTexts } from '../git/objects.ts';
import { agentsOwnId, type CheckpointFile, checkpointFiles, checkpointRefs } from './refs.ts';

/** A transcript as one checkpoint holds it. */
export interface TranscriptCopy {
  checkpoint: string;
  address: string;
  /** Its chunks, in order. Entire splits a transcript of over 50 MB. */
  blobs: string[];
  /** What the checkpoint says of it. Null for a subagent's file, and where the metadata is missing or broken. */
  session: (Omit<CheckpointedSession, 'hasTranscript'> & { agent: string | null }) | null;
  subagent: { startedBy: string | null } | null;
}

/** `full.log` is the first releases' name. `transcript.jsonl` beside them is a digest without the edits' results. */
const TRANSCRIPT = /^(.*\/)?(?:full\.jsonl|full\.log|raw_transcript|(agent-[^/]+)\.jsonl)(?:\.\d{3,})?$/;

export async function transcriptCopies(root: string, files: readonly CheckpointFile[]): Promise<TranscriptCopy[]> {
  const metadata = new Map<string, string>();
  for (const { checkpoint, path, blob, address } of files)
    if (path.endsWith('metadata.json')) metadata.set(address, blob).set(`${checkpoint}/${path}`, blob);

  const copies = new Map<string, TranscriptCopy & { metadata: string | undefined }>();
  // Git lists a transcript's chunks in order.
  for (const { checkpoint, path, blob, address: own } of files) {
    const [matched, folder = '', subagent] = TRANSCRIPT.exec(path) ?? [];
    if (!matched) continue;
    const address = own.replace(/\.\d+$/, '');
    if (copies.get(address)?.blobs.push(blob)) continue;
    const beside = `${own.slice(0, -path.length)}${folder}metadata.json`;
    copies.set(address, {
      checkpoint,
      address,
      blobs: [blob],
      session: null,
      subagent: subagent ? { startedBy: /(?:^|\/)tasks\/([^/]+)\/$/.exec(folder)?.[1] ?? null } : null,
      // One layout keeps the metadata in another ref than the transcripts.
      metadata: subagent ? undefined : (metadata.get(beside) ?? metadata.get(`${checkpoint}/${folder}metadata.json`)),
    });
  }
  const texts = await objectTexts(
    root,
    [...copies.values()].flatMap((copy) => copy.metadata ?? []),
  );
  return [...copies.values()].map(({ metadata: blob, ...copy }) => ({
    ...copy,
    session: sessionOf(copy.checkpoint, parsed(texts.get(blob ?? ''))),
  }));
}

function parsed(text: string | undefined): JsonObject {
  try {
    const value: unknown = JSON.parse(text ?? '{}');
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}

function sessionOf(checkpoint: string, metadata: JsonObject): TranscriptCopy['session'] {
  const { session_id: id, created_at: created, files_touched: files, agent, branch } = metadata;
  const time = Date.parse(String(created));
  if (typeof id !== 'string' || id === '' || Number.isNaN(time)) return null;
  return {
    checkpoint,
    sessionId: agentsOwnId(id),
    savedAt: new Date(time).toISOString(),
    branch: typeof branch === 'string' ? branch : null,
    paths: Array.isArray(files) ? files.filter((path) => typeof path === 'string') : [],
    agent: typeof agent === 'string' ? agent : null,
  };
}

export async function checkpointedSessions(root: string, ids: readonly string[]): Promise<CheckpointedSession[]> {
  try {
    return await sessionsIn(root, ids);
  } catch (error) {
    // Damaged checkpoints must not cost a line the rest of its answer. An import reports them.
    if (error instanceof ThroughlineError && error.code === 'BAD_INPUT') return [];
    throw error;
  }
}

async function sessionsIn(root: string, ids: readonly string[]): Promise<CheckpointedSession[]> {
  const copies = await transcriptCopies(root, await checkpointFiles(root, await checkpointRefs(root), ids));
  if (copies.length === 0) return [];
  const sizes = await objectSizes(
    root,
    copies.flatMap(({ blobs }) => blobs),
  );
  return copies.flatMap(({ session, blobs }) =>
    session ? { ...session, hasTranscript: blobs.every((blob) => sizes.get(blob)) } : [],
  );
}
