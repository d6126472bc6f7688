import type { Revision } from '../../lines/index.ts';
import { type Context, findRows, getMap, type Row } from '../../ports/index.ts';
import { gist } from '../../text/index.ts';
import type { Surroundings } from '../groups.ts';
import { editEvidence, evidence, filesNamed } from './evidence.ts';
import type { Note } from './note.ts';

/** The whole clause must be the ban: "don't edit files outside src" and "make no changes to the API" are not one. */
const BAN =
  /(?:^|[.!?:;,\n]\s*|\s[-–—]\s|\b(?:but|and|please) )(?:(?:do not|don['’]?t|never) (?:make (?:any )?(?:code |file )?(?:changes|edits)|(?:edit|modify|change|touch)(?: or \w+)? (?:anything|(?:any |the )?(?:files?|code)))|make no (?:code )?(?:changes|edits))(?: yet| for now)?\s*(?=$|[.!;\n]|, (?:just|only)\b)/i;
/** Such a prompt bans changes for one of its stages, or asks for a file. */
const ALSO_ASKS =
  /\b(?:then|afterwards|until|unless|except)\b|\b(?:write|save|create|add|put)\b[^.\n]{0,80}\.\w{2,4}\b/i;

/** The sentence of a prompt that forbids any change. */
export function banIn(prompt: string): string | null {
  const found = BAN.exec(prompt);
  if (!found || ALSO_ASKS.test(prompt)) return null;
  return found[0].replace(/^[^\p{L}]+|^(?:but|and) /u, '').trim();
}

/** Edits in the diff that answer a prompt or a brief which said to make none. */
export async function forbiddenNotes(ctx: Context, { work, level }: Surroundings): Promise<Note[]> {
  const edits = work.parts.flatMap(({ id, revisions }) => revisions.map((edit) => ({ groupId: id, edit })));
  const steps = await getMap(
    ctx.store,
    'trace',
    edits.flatMap(({ edit }) => edit.cot_trace_id ?? []),
  );
  const holderOf = ({ cot_trace_id }: Revision): string => steps.get(cot_trace_id ?? '')?.prompt_trace_id ?? '';
  const notes: Note[] = [];
  for (const holder of (
    await getMap(ctx.store, 'trace', edits.map(({ edit }) => holderOf(edit)).filter(Boolean))
  ).values()) {
    const ban = banIn(holder.prompt ?? '');
    if (!ban) continue;
    const lifted = await liftedAt(ctx, holder);
    const own = edits.filter(
      ({ edit }) =>
        holderOf(edit) === holder.id && edit.ambiguous_with.length === 0 && (!lifted || edit.created_at < lifted),
    );
    const paths = [...new Set(own.map(({ edit }) => edit.artifact_path))];
    if (!own[0]) continue;
    const who = holder.turn_id === holder.id ? 'The agent' : 'A subagent';
    const told = {
      quote: level === 'prompts' ? gist(ban, 200) : null,
      traceId: holder.id,
      timestamp: holder.timestamp,
    };
    notes.push({
      kind: 'told_not_to',
      text: `${who} was told to make no changes, and then changed ${filesNamed(paths)}.`,
      paths,
      traceId: own[0].edit.cot_trace_id,
      groupId: own[0].groupId,
      evidence: [evidence('Told', told), ...editEvidence(own.map(({ edit }) => edit))],
    });
  }
  return notes;
}

/** When the agent may first have been told otherwise: by a later message to it, an answer, or a plan put to the person. */
async function liftedAt({ store }: Context, holder: Row<'trace'>): Promise<string | undefined> {
  const since = { session_id: holder.session_id, timestamp: { gte: holder.timestamp } };
  const later = await findRows(store, {
    from: 'trace',
    where: [
      { ...since, landmark: true },
      { ...since, has_briefs: true },
    ],
    order: ['timestamp'],
    limit: 200,
  });
  return later.find((step) =>
    step.agent_id === holder.agent_id
      ? step.plan !== null || step.answers.length > 0
      : step.briefs.some(
          ({ subagent_id, text }) => subagent_id && holder.agent_id.includes(subagent_id) && text !== holder.prompt,
        ),
  )?.timestamp;
}
