import { artifactType } from '../paths/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { type ArtifactRef, artifactRef } from '../records/index.ts';
import { compareText } from '../text/index.ts';

interface Move {
  from: string;
  to: string;
  at: string;
}

/** Renames, from agents' revisions and from git. Each has a time, since a path can be used again by another file. */
export class Moves {
  readonly #ctx: Context;
  readonly #away = new Map<string, Move[]>();
  readonly #into = new Map<string, Move[]>();

  private constructor(ctx: Context, moves: Move[]) {
    this.#ctx = ctx;
    moves.sort((a, b) => compareText(a.at, b.at) || compareText(a.from, b.from) || compareText(a.to, b.to));
    for (const move of moves.filter(({ from, to }) => from !== to)) {
      this.#away.set(move.from, [...(this.#away.get(move.from) ?? []), move]);
      this.#into.set(move.to, [...(this.#into.get(move.to) ?? []), move]);
    }
  }

  static async read(ctx: Context): Promise<Moves> {
    const [revisions, files, documents] = await Promise.all([
      findAll(ctx.store, { from: 'revision', where: { change: 'renamed' } }),
      findAll(ctx.store, { from: 'file', where: { moved: true } }),
      findAll(ctx.store, { from: 'document', where: { moved: true } }),
    ]);
    const byAgents = revisions.flatMap(({ previous_path, artifact_path, created_at }) =>
      previous_path ? { from: previous_path, to: artifact_path, at: created_at } : [],
    );
    const byGit = [...files, ...documents]
      .filter((file) => file.checkout === ctx.checkout)
      .flatMap(({ path, former_paths = [] }) =>
        former_paths.map((former, i) => ({
          from: former.path,
          to: former_paths[i - 1]?.path ?? path,
          at: former.until,
        })),
      );
    return new Moves(ctx, [...byAgents, ...byGit]);
  }

  /** Where the file that had this path at that time is now. */
  pathNow(path: string, at: string): string {
    const taken = new Set<Move>();
    for (let since = at; ; ) {
      const move = this.#away.get(path)?.find((each) => each.at >= since && !taken.has(each));
      if (!move) return path;
      taken.add(move);
      [path, since] = [move.to, move.at];
    }
  }

  refNow(ref: ArtifactRef, at: string | null): ArtifactRef {
    if (ref.path === null || at === null || ref.key !== null) return ref;
    const path = this.pathNow(ref.path, at);
    return path === ref.path ? ref : artifactRef(path, null, artifactType(path, this.#ctx.rules.artifactTypes));
  }

  /** As `refNow`, but a requirement or section goes with its renamed document too. */
  partNow(ref: ArtifactRef, at: string): ArtifactRef {
    if (ref.path === null || ref.key === null) return this.refNow(ref, at);
    return artifactRef(this.pathNow(ref.path, at), ref.key, ref.type);
  }

  /** Every path at either end of a rename. */
  paths(): string[] {
    return [...this.#away.keys(), ...this.#into.keys()];
  }

  leftPaths(): string[] {
    return [...this.#away.keys()];
  }

  /** When the path was last left, if nothing has been moved onto it since. */
  leftAt(path: string): string | null {
    const left = this.#away.get(path)?.at(-1)?.at;
    return left && left >= (this.#into.get(path)?.at(-1)?.at ?? '') ? left : null;
  }

  /** The names that the file now at this path has had, and when each ended. */
  formerPaths(path: string): { path: string; until: string }[] {
    const former = new Map<string, string>();
    for (const from of this.related([path])) {
      for (const move of this.#away.get(from) ?? [])
        if (from !== path && this.pathNow(move.to, move.at) === path) former.set(from, move.at);
    }
    return [...former]
      .map(([from, until]) => ({ path: from, until }))
      .sort((a, b) => compareText(b.until, a.until) || compareText(a.path, b.path));
  }

  /** These paths, and all that renames join them to. */
  related(paths: Iterable<string>): Set<string> {
    const found = new Set(paths);
    for (const path of found) {
      for (const { to } of this.#away.get(path) ?? []) found.add(to);
      for (const { from } of this.#into.get(path) ?? []) found.add(from);
    }
    return found;
  }
}
