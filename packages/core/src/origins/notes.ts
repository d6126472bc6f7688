import { type Context, getMap, type Row } from '../ports/index.ts';
import { kindOf, type Origin, RECORD_KINDS, type RecordKind } from '../records/index.ts';
import { counted } from '../text/index.ts';
import { type Dispute, overruledAccounts, standingDisputes } from './disputes.ts';
import { originText } from './wording.ts';

const FIELDS_NAMED = 5;

/** The ids of the records that an answer rests on. */
export type Sources = { [K in RecordKind]?: Iterable<string | null | undefined> };

/** What a reader should know of where some of an answer's records came from. It quotes none of their words. */
export interface OriginNote {
  /** `told`: the records are its account. `added`: it filled gaps in them. `disputed`: it says otherwise. */
  type: 'told' | 'added' | 'disputed';
  origin: Origin;
  records: { kind: RecordKind; id: string }[];
  /** A sentence of plain text. */
  text: string;
}

interface Fact extends Pick<OriginNote, 'type' | 'origin'> {
  kind: RecordKind;
  id: string;
  fields: readonly string[];
}

/** Disputes first. Empty where all of it is this machine's own account, and nobody says otherwise. */
export async function originNotes(ctx: Context, sources: Sources): Promise<OriginNote[]> {
  return (await originNotesOfEach(ctx, [sources]))[0] ?? [];
}

/** As `originNotes`, for many answers in the same reads. */
export async function originNotesOfEach(ctx: Context, answers: readonly Sources[]): Promise<OriginNote[][]> {
  const refs = answers.map((sources) =>
    RECORD_KINDS.flatMap((kind) => [...new Set(sources[kind])].flatMap((id) => (id ? { kind, id } : []))),
  );
  const all = refs.flat();
  const facts = new Map<string, Fact[]>();
  for (const kind of RECORD_KINDS) {
    const ids = all.flatMap((ref) => (ref.kind === kind ? ref.id : []));
    for (const row of (await getMap(ctx.store, kind, ids)).values()) facts.set(`${kind} ${row.id}`, factsOf(kind, row));
  }
  const disputes = all.length > 0 ? await standingDisputes(ctx, { record_id: { in: all.map(({ id }) => id) } }) : [];
  for (const dispute of disputes) facts.get(`${dispute.kind} ${dispute.recordId}`)?.push(disputed(dispute));
  return refs.map((own) => notesOf(own.flatMap(({ kind, id }) => facts.get(`${kind} ${id}`) ?? [])));
}

function disputed({ kind, recordId, origin, fields }: Dispute): Fact {
  return { type: 'disputed', kind, id: recordId, origin, fields };
}

function factsOf(kind: RecordKind, row: Row<RecordKind>): Fact[] {
  const { supplier, added = [] } = row.stamp.provenance ?? {};
  return [
    ...(supplier ? [{ type: 'told', kind, id: row.id, origin: supplier, fields: [] } as const] : []),
    ...added.map((account): Fact => ({ type: 'added', kind, id: row.id, ...account })),
    ...overruledAccounts(kind, row).map(disputed),
  ];
}

function notesOf(facts: readonly Fact[]): OriginNote[] {
  const groups = new Map<string, [Fact, ...Fact[]]>();
  for (const fact of (['disputed', 'told', 'added'] as const).flatMap((type) => facts.filter((f) => f.type === type))) {
    const key = `${fact.type} ${originText(fact.origin)}`;
    if (!groups.get(key)?.push(fact)) groups.set(key, [fact]);
  }
  return [...groups.values()].map((group) => {
    const [{ type, origin }] = group;
    const records = [...new Map(group.map(({ kind, id }) => [`${kind} ${id}`, { kind, id }])).values()];
    return {
      type,
      origin,
      records,
      text: sentence(
        type,
        origin,
        records,
        group.flatMap(({ fields }) => fields),
      ),
    };
  });
}

function sentence(type: OriginNote['type'], origin: Origin, records: OriginNote['records'], named: string[]): string {
  const what = RECORD_KINDS.flatMap((kind) => {
    const count = records.filter((record) => record.kind === kind).length;
    return count > 0 ? counted(count, ...kindOf(kind).noun) : [];
  }).join(', ');
  const distinct = [...new Set(named)];
  const fields = distinct.slice(0, FIELDS_NAMED).join(', ') + (distinct.length > FIELDS_NAMED ? ' and more' : '');
  const who = originText(origin);
  if (type === 'told') return `Not observed here: ${what} came from ${who}.`;
  if (type === 'added') return `Added to: ${who} filled in ${fields} of ${what}.`;
  return `Disputed: ${who} gives another account of ${what} (${fields}). That account is kept, and not used.`;
}
