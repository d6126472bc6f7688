import { staleRequirements } from '../../coverage/index.ts';
import type { Context } from '../../ports/index.ts';
import type { ReviewGroup } from '../groups.ts';
import { editEvidence, evidence, filesNamed } from './evidence.ts';
import type { Note } from './note.ts';

/** Requirements whose words changed after the edits that serve them, where nobody has confirmed the file since. */
export async function staleNotes(ctx: Context, groups: readonly ReviewGroup[]): Promise<Note[]> {
  const served = groups.flatMap(({ id, files }) =>
    files.flatMap((file) => {
      const link = file.lineage?.requirements.length ? file.lineage.hops.at(-1)?.link : undefined;
      return link ? { groupId: id, file, link } : [];
    }),
  );
  const changed = await staleRequirements(
    ctx,
    served.map(({ link }) => link),
  );
  const stale = served.flatMap(({ groupId, file }, i) =>
    (changed[i] ?? [])
      .filter(({ id }) => file.lineage?.requirements.some((own) => own.id === id))
      .map((requirement) => ({ groupId, file, requirement })),
  );
  return [...new Map(stale.map((each) => [each.requirement.id, each])).values()].map(({ groupId, requirement }) => {
    const files = stale.filter((each) => each.requirement.id === requirement.id).map(({ file }) => file);
    const paths = [...new Set(files.map(({ path }) => path))];
    const { key, title, path, line, changed_at } = requirement;
    return {
      kind: 'stale_requirement',
      text: `${key ?? path} was reworded after the work on it in ${filesNamed(paths)}.`,
      paths,
      traceId: files[0]?.revisions.at(-1)?.cot_trace_id ?? null,
      groupId,
      evidence: [
        evidence('Reworded', { quote: title, path, line, timestamp: changed_at }),
        ...editEvidence(files.flatMap(({ revisions }) => revisions)),
      ],
    };
  });
}
