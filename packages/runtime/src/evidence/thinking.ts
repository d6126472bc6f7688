import { isAbsolutePath } from '@throughline/core/paths';
import { type Context, findAll } from '@throughline/core/ports';
import { type EvidenceProblem, evidenceFileId, isOwn } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import {
  attempt,
  digestOf,
  evidenceDraft,
  MAX_FILE_BYTES,
  newEvidence,
  readEvidenceFile,
  Unreadable,
} from '@throughline/evidence/files';
import { fileSessions, readThinking, type Thinking, type Thought, thoughtTraces } from '@throughline/evidence/receipts';
import { filesWrittenOnOtherBranches } from './git-facts.ts';
import { type Intake, noteProblem, store } from './intake.ts';
import type { Watched } from './watch.ts';

const MAX_TAGS = 1_000;

function readExport(root: string, path: string): Thinking | EvidenceProblem {
  const { bytes, problem } = readEvidenceFile(root, path, MAX_FILE_BYTES);
  if (problem) return problem;
  const read = attempt(() => readThinking(decodeText(bytes)));
  if (read instanceof Unreadable) return { code: 'unreadable', cause: read.message };
  return read ?? { code: 'unreadable', cause: 'It has no list of thoughts, so it is no thinking export.' };
}

/** Covers all that the metrics count, so that none of them can be improved afterwards unseen. */
function measuredDigest({ text, stage, tags, axioms_used, assumptions_challenged, timestamp }: Thought): string {
  return digestOf([text, stage, tags, axioms_used, assumptions_challenged, timestamp]);
}

async function knownTasks({ store }: Context, ids: readonly string[]): Promise<Set<string>> {
  const query = { where: { task_id: { in: ids } }, by: ['task_id'] } as const;
  const groups = await store.aggregate([
    { from: 'evidence', ...query },
    { from: 'trace', ...query },
    { from: 'task_event', ...query },
  ]);
  return new Set(groups.flat().map(({ key }) => String(key[0])));
}

/** Takes in one thinking export, and its thoughts as traces. The logs must be in the store first. */
export async function takeInThinking(intake: Intake, path: string, watched: Watched): Promise<void> {
  const { project, source, named } = intake;
  const ctx = project.context;
  const common = { id: evidenceFileId(path), format: 'thinking', path, origin: source.origin } as const;
  const [[stored], manifests] = await Promise.all([
    ctx.store.get('evidence', [common.id]),
    findAll(ctx.store, { from: 'evidence', where: { format: 'manifest', tags: path } }),
  ]);
  const held = stored && isOwn(stored) ? stored : null;
  if (held && held.format !== 'thinking') return;
  const first_parts = held?.first_parts ?? {};
  const read = readExport(source.root, path);
  watched.unfiled = false;

  if ('code' in read) {
    if (!held && manifests.length === 0 && !named.has(path)) return;
    const gone = read.code === 'missing_receipt';
    if (gone && stored && !held) return;
    if (gone && held?.data) {
      if (held.origin !== source.origin || isAbsolutePath(path)) return;
      if ((await filesWrittenOnOtherBranches(source.root, [path])).has(path)) return;
    }
    const record = newEvidence({ ...common, digest: '', present: !gone, first_parts, problem: read });
    noteProblem(intake, { ...record, present: manifests.length > 0 || !gone });
    return store(intake, [evidenceDraft(record)]);
  }

  const { thoughts, outline } = read;
  const tags = [...new Set(thoughts.flatMap((thought) => thought.tags))].slice(0, MAX_TAGS);
  const known = await knownTasks(ctx, tags);
  const pointing = manifests.flatMap(({ task_id }) => task_id ?? []).sort();
  const declared = named.has(path) && pointing.length === 0 && project.settings.taskId ? [project.settings.taskId] : [];
  const sessions = fileSessions(read, { claimed: [...pointing, ...declared], known });
  watched.unfiled = sessions.some(({ taskId }) => taskId === null);

  // Only an export that a manifest vouches for must stay as it is. A working file is written over all the time.
  const parts =
    pointing.length === 0 ? {} : Object.fromEntries(thoughts.map((thought) => [thought.id, measuredDigest(thought)]));
  const timestamp = outline.exported_at ?? thoughts.at(-1)?.timestamp ?? null;
  const record = newEvidence({
    ...common,
    timestamp,
    digest: digestOf(thoughts.map(({ id, text }) => [id, text])),
    tags: [...new Set([...tags, ...pointing, ...declared])],
    parts,
    first_parts: { ...parts, ...first_parts },
    data: outline,
  });
  const wanted = sessions.filter(({ taskId }) => taskId !== null || pointing.length > 0 || named.has(path));
  await store(intake, [
    ...wanted.flatMap((session) => thoughtTraces(session, timestamp ?? held?.stamp.received_at ?? ctx.now())),
    evidenceDraft(record),
  ]);
}
