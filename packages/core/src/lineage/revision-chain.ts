import DataLoader from 'dataloader';
import type { Context, Find, Match, Row } from '../ports/index.ts';
import { historyMatch } from '../queries/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { type Lineage, type LineageQuestion, lineagesOf } from './chain.ts';
import { MAX_DEPTH } from './graph.ts';

type Revision = Row<'revision'>;

export interface RevisionChain {
  /** Root first, the revision itself last, each artifact once. */
  chain: Revision[];
  truncated: boolean;
}

/** How far back through one file's declared parents a chain looks for where the file came from. */
const MAX_HOPS = 10_000;

/** Walks many revisions side by side, so that each step of all the walks is one read. */
class RevisionWalker {
  readonly #revisions: DataLoader<string, Revision | null>;
  readonly #artifacts: DataLoader<string, ArtifactRow | null>;
  readonly #finds: DataLoader<Find<'revision'>, Revision[], string>;
  readonly #lineages: DataLoader<LineageQuestion, Lineage, string>;

  constructor(ctx: Context) {
    const options = { cacheKeyFn: (key: object) => JSON.stringify(key) };
    this.#revisions = new DataLoader((ids) => ctx.store.get('revision', ids));
    this.#artifacts = new DataLoader((ids) => ctx.store.get('artifact', ids));
    this.#finds = new DataLoader<Find<'revision'>, Revision[], string>(
      async (queries) => [...(await ctx.store.find(queries))],
      options,
    );
    this.#lineages = new DataLoader<LineageQuestion, Lineage, string>(
      (questions) => lineagesOf(ctx, questions),
      options,
    );
  }

  async parent(revision: Revision): Promise<Revision | null> {
    if (revision.parent_artifact_id !== null) return this.#revisions.load(revision.parent_artifact_id);
    const [previous] = await this.#earlier(revision, {}, 1);
    return previous ?? (await this.#upstream(revision)).chain.at(-1) ?? null;
  }

  async chain(start: Revision): Promise<RevisionChain> {
    const chain = new Map([[start.artifact_id, start]]);
    const visited = new Set([start.id]);
    const result = (truncated: boolean): RevisionChain => ({ chain: [...chain.values()].reverse(), truncated });
    let revision = start;
    let prefetched = '';
    for (let hop = 0; hop < MAX_HOPS; hop++) {
      const declared =
        revision.parent_artifact_id ??
        (await this.#earlier(revision, { parent_artifact_id: { not: null } }, 1))[0]?.parent_artifact_id;
      if (!declared) {
        const upstream = await this.#upstream(revision);
        for (const above of upstream.chain.reverse())
          if (!chain.has(above.artifact_id)) chain.set(above.artifact_id, above);
        return result(upstream.truncated);
      }
      const parent = await this.#revisions.load(declared);
      if (!parent || visited.has(parent.id)) return result(false);
      if (!chain.has(parent.artifact_id)) {
        if (chain.size > MAX_DEPTH) return result(true);
        chain.set(parent.artifact_id, parent);
      } else if (prefetched !== parent.artifact_id) {
        prefetched = parent.artifact_id;
        for (const earlier of await this.#earlier(parent, {}, MAX_HOPS)) this.#revisions.prime(earlier.id, earlier);
      }
      visited.add(parent.id);
      revision = parent;
    }
    return result(true);
  }

  /** The same file's revisions before this one, newest first. */
  async #earlier(revision: Revision, also: Match<'revision'>, limit: number): Promise<Revision[]> {
    const artifact = await this.#artifacts.load(revision.artifact_id);
    const names = artifact?.key === null ? historyMatch(artifact) : [{ artifact_id: revision.artifact_id }];
    const where = names.map((name) => ({ ...name, ...also }));
    return this.#finds.load({
      from: 'revision',
      where,
      order: ['created_at'],
      descending: true,
      after: [revision.created_at, revision.id],
      limit,
    });
  }

  /** The artifacts above this one that have revisions, each as it was at the time, or else as it first was. */
  async #upstream(revision: Revision): Promise<RevisionChain> {
    const movedTo = (await this.#artifacts.load(revision.artifact_id))?.moved_to;
    const { chain, truncated } = await this.#lineages.load({
      id: movedTo ?? revision.artifact_id,
      turnId: revision.turn_id,
    });
    const found = await Promise.all(
      chain
        .slice(0, -1)
        .filter(({ type }) => type !== 'request')
        .map(async (artifact) => {
          const query = { from: 'revision', where: historyMatch(artifact), order: ['created_at'], limit: 1 } as const;
          const [before, first] = await Promise.all([
            this.#finds.load({ ...query, descending: true, after: [revision.created_at, '~'] }),
            this.#finds.load(query),
          ]);
          return before[0] ?? first[0] ?? [];
        }),
    );
    return { chain: found.flat().filter((above) => above.artifact_id !== revision.artifact_id), truncated };
  }
}

/** The declared parent, else the file's previous revision, else the best upstream artifact's. Null for a missing one. */
export function revisionParents(ctx: Context, revisions: readonly Revision[]): Promise<(Revision | null)[]> {
  const walker = new RevisionWalker(ctx);
  return Promise.all(revisions.map((revision) => walker.parent(revision)));
}

export function revisionChains(ctx: Context, revisions: readonly Revision[]): Promise<RevisionChain[]> {
  const walker = new RevisionWalker(ctx);
  return Promise.all(revisions.map((revision) => walker.chain(revision)));
}
