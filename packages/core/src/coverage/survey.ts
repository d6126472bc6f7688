import { type GraphPlace, graphPlace, touchedSince } from '../indexing/index.ts';
import { ledgerPages } from '../ledger/index.ts';
import { type Context, findAll, getMap, type State, takingTurns } from '../ports/index.ts';
import { ARTIFACT_TYPES, type ArtifactRow, artifactId } from '../records/index.ts';
import { type Progress, progressByRequirement } from './progress.ts';
import { type Reach, reachOf } from './reach.ts';
import { isBuilt } from './stale.ts';

/** All that coverage reads. It is kept for the next time, and must not be changed. */
export interface Survey {
  /** In document order, as `written` is. */
  requirements: readonly ArtifactRow[];
  reaches: ReadonlyMap<string, Reach>;
  progresses: ReadonlyMap<string, Progress>;
  /** The built files that an agent has changed. */
  written: readonly ArtifactRow[];
}

/** Progress and staleness are read from these records themselves, and any requirement's may depend on one. */
const UNSETTLING = new Set(['document', 'declaration', 'removal']);
/** Past this many new ledger entries, reading them costs more than it saves. */
const MAX_ENTRIES = 2_000;
const KEPT_SCOPES = 4;

// A backend has one `State`, so it stands for the backend.
const kept = new WeakMap<State, Map<string, { place: GraphPlace; survey: Survey }>>();
const inTurn = takingTurns();

/** A process that asks again reads only the requirements that lead to something that has changed. */
export function survey(ctx: Context): Promise<Survey> {
  const key = JSON.stringify([ctx.tenant, ctx.repository, ctx.checkout]);
  const scopes = kept.get(ctx.state) ?? new Map<string, { place: GraphPlace; survey: Survey }>();
  kept.set(ctx.state, scopes);
  return inTurn(key, async () => {
    // The place is read first. What changes meanwhile is then read again next time, and never missed.
    const place = await graphPlace(ctx);
    const last = scopes.get(key);
    const touched = last && place && (await touchedBetween(ctx, last.place, place));
    const found = last && touched ? await mended(ctx, last.survey, touched) : await afresh(ctx);
    scopes.delete(key);
    if (place) scopes.set(key, { place, survey: found });
    for (const oldest of [...scopes.keys()].slice(0, -KEPT_SCOPES)) scopes.delete(oldest);
    return found;
  });
}

async function afresh(ctx: Context): Promise<Survey> {
  const listed = { from: 'artifact', order: ['position'] } as const;
  const requirements = await findAll(ctx.store, { ...listed, where: { type: 'requirement', current: true } });
  const [reaches, progresses, written] = await Promise.all([
    reachesOf(ctx, requirements),
    requirements.length > 0 ? progressByRequirement(ctx) : new Map(),
    findAll(ctx.store, {
      ...listed,
      where: { type: { in: ARTIFACT_TYPES.filter(isBuilt) }, current: true, touched_at: { not: null } },
    }),
  ]);
  return { requirements, reaches: new Map(reaches), progresses, written };
}

async function reachesOf(ctx: Context, requirements: readonly ArtifactRow[]): Promise<[string, Reach][]> {
  const reaches = await reachOf(ctx, requirements);
  return requirements.map(({ id }, i) => [id, reaches[i] as Reach]);
}

/** Null where too much may have changed to tell. */
async function touchedBetween(ctx: Context, from: GraphPlace, to: GraphPlace): Promise<Set<string> | null> {
  const touched = touchedSince(to.journal, from.journal);
  if (!touched || to.seq < from.seq || to.seq - from.seq > MAX_ENTRIES) return null;
  const files: string[] = [];
  for await (const entries of ledgerPages(ctx.store, from.seq, to.seq, { size: 200 })) {
    const records = entries.flatMap((entry) => (entry.repository === ctx.repository ? entry.records : []));
    if (records.some(({ kind }) => UNSETTLING.has(kind))) return null;
    for (const { kind, id } of records) if (kind === 'file') files.push(id);
  }
  // A file that was changed by hand is no longer stale, though the graph is as it was.
  for (const { path } of (await getMap(ctx.store, 'file', files)).values()) touched.add(artifactId(path));
  return touched;
}

async function mended(ctx: Context, old: Survey, touched: ReadonlySet<string>): Promise<Survey> {
  if (touched.size === 0) return old;
  const rows = [...(await getMap(ctx.store, 'artifact', touched)).values()].filter(({ current }) => current);
  const requirements = replaced(
    old.requirements,
    touched,
    rows.filter(({ type }) => type === 'requirement'),
  );
  // Without a requirement, the documents were not read.
  if (old.requirements.length === 0 && requirements.length > 0) return afresh(ctx);
  const outdated = requirements.filter(
    ({ id }) => old.reaches.get(id)?.restsOn.some((each) => touched.has(each)) ?? true,
  );
  const reaches = new Map(old.reaches);
  for (const id of touched) reaches.delete(id);
  for (const [id, reach] of await reachesOf(ctx, outdated)) reaches.set(id, reach);
  const written = rows.filter(({ type, touched_at }) => isBuilt(type) && touched_at !== null);
  return { requirements, reaches, progresses: old.progresses, written: replaced(old.written, touched, written) };
}

/** The list without the touched rows, and with `rows` where a store would sort them. */
function replaced(list: readonly ArtifactRow[], touched: ReadonlySet<string>, rows: ArtifactRow[]): ArtifactRow[] {
  const bytesOf = ({ position, id }: ArtifactRow): Buffer => Buffer.from(`${position}\0\0${id}`);
  const result = list.filter(({ id }) => !touched.has(id));
  for (const row of rows) {
    let low = 0;
    for (let high = result.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (bytesOf(result[middle] as ArtifactRow).compare(bytesOf(row)) < 0) low = middle + 1;
      else high = middle;
    }
    result.splice(low, 0, row);
  }
  return result;
}
