import { featureOf, idFamily, isCertainId } from '../citations/index.ts';
import { isFeatureId } from '../conventions/index.ts';
import { type ArtifactRef, LINK_BASES, type LinkBasis, type Mention } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { Catalogue, Definition } from './catalogue.ts';
import type { Claim } from './claim.ts';
import { MAX_CANDIDATES, type Problem, type ProblemKind } from './problem.ts';
import { type Hints, resolveId } from './resolve-id.ts';
import { ENTRY_FILE, resolvePath } from './resolve-path.ts';

export function placeOf({ document, part }: Definition): string {
  return `${document.path}:${part.line}`;
}

/** The work or the tag that a claim rests on. */
export type Origin = Partial<Pick<Claim, 'at' | 'commit' | 'tag'>>;

/** Gathers what the rules find, each thing once. */
export class Findings {
  readonly catalogue: Catalogue;
  readonly #claims = new Map<string, Claim>();
  readonly #problems = new Map<string, Problem>();
  readonly #named = new Map<string, Set<string>>();

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
  }

  /** Of the claims that differ only in their evidence and time, the first stands. */
  claim(
    parent: ArtifactRef,
    child: ArtifactRef,
    basis: LinkBasis,
    evidence: string,
    served: readonly Definition[] = [],
    { at = null, ...origin }: Origin = {},
  ): void {
    if (parent.id === child.id) return;
    const requirements = [...new Set(served.map(({ ref }) => ref.id))].sort();
    const key = `${parent.id} ${child.id} ${LINK_BASES.indexOf(basis)} ${requirements.length === 0 ? '~' : requirements} ${origin.commit ?? origin.tag?.text ?? ''}`;
    if (!this.#claims.has(key)) this.#claims.set(key, { parent, child, basis, evidence, requirements, at, ...origin });
  }

  report(kind: ProblemKind, path: string, { text, line }: Mention, candidates: readonly string[] = []): void {
    const key = `${path}\n${kind}\n${text}`;
    if (!this.#problems.has(key))
      this.#problems.set(key, { kind, path, line, text, candidates: candidates.slice(0, MAX_CANDIDATES) });
  }

  /** What an id in the file `path` means. Where that is unclear, it is reported. */
  definition(path: string, mention: Mention, hints: Hints): Definition | null {
    const candidates = resolveId(this.catalogue, mention.text, hints);
    const [first] = candidates;
    if (candidates.length > 1) this.report('ambiguous_id', path, mention, candidates.map(placeOf));
    else if (!first && this.#isMeantAsId(mention.text)) this.report('unknown_id', path, mention);
    else if (first && /~.+~/.test(mention.text) && mention.text !== first.part.key)
      this.report('outdated_id', path, mention, [placeOf(first)]);
    return first && candidates.length === 1 ? first : null;
  }

  /** The file that a path in the document `path` means. Where that is unclear, it is reported. */
  file(path: string, mention: Mention): string | null {
    const matches = resolvePath(this.catalogue, mention.text, path);
    const familiar =
      matches.length > 1 && !ENTRY_FILE.test(mention.text)
        ? matches.filter((each) => this.#namedBeside(path).has(each))
        : [];
    const candidates = familiar.length === 1 ? familiar : matches;
    if (candidates.length === 1) return candidates[0] ?? null;
    this.report(candidates.length > 1 ? 'ambiguous_path' : 'missing_path', path, mention, candidates);
    return null;
  }

  /** The files that a document, or another of its feature, names beyond doubt. A short name means one of those. */
  #namedBeside(path: string): Set<string> {
    const homeOf = (each: string): string => featureOf(each)?.folder ?? each;
    let named = this.#named.get(homeOf(path));
    if (!named) {
      const documents = [...this.catalogue.documents.values()].filter((each) => homeOf(each.path) === homeOf(path));
      const matches = documents.flatMap((document) =>
        [document, ...document.parts]
          .flatMap(({ paths }) => paths)
          .map(({ text }) => resolvePath(this.catalogue, text, document.path)),
      );
      named = new Set(matches.filter((each) => each.length === 1).flat());
      this.#named.set(homeOf(path), named);
    }
    return named;
  }

  #isMeantAsId(id: string): boolean {
    const family = idFamily(id);
    if (this.catalogue.definitions.size === 0 || isFeatureId(id) || id.startsWith('Task ')) return false;
    if (family !== 'T' && !id.includes(' ') && isCertainId(id, this.catalogue.rules)) return true;
    return [...this.catalogue.scopes.values()].some(({ families }) => families.has(family));
  }

  get claims(): Claim[] {
    return [...this.#claims].sort(([a], [b]) => compareText(a, b)).map(([, claim]) => claim);
  }

  get problems(): Problem[] {
    return [...this.#problems.values()].sort(
      (a, b) => compareText(a.path, b.path) || a.line - b.line || compareText(a.text, b.text),
    );
  }
}
