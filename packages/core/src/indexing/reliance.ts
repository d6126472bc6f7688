import { type Context, findAll, getMap } from '../ports/index.ts';
import type { DocumentPart, DocumentRecord, ReliantRow } from '../records/index.ts';
import { batches } from './batches.ts';

/** The fields of a part that everyday edits change, and that few links depend on. The rest are the document's shape. */
export const DETAILS = ['title', 'text', 'text_hash', 'changed_at', 'mark', 'line'] as const;
export type Detail = (typeof DETAILS)[number];

const IS_DETAIL = new Set<string | symbol>(DETAILS);

export function detailKey(field: Detail, path: string): string {
  return `${field} ${path}`;
}

/** Notes which details each unit reads while it is linked, so that no rule has to say so itself. */
export class Reliance {
  readonly #bySource = new Map<string, Set<string>>();
  #current: Set<string> | null = null;

  /** The same document, but reading a detail of one of its parts is noted. */
  watched(document: DocumentRecord): DocumentRecord {
    const noting: ProxyHandler<DocumentPart> = {
      get: (part, field) => {
        if (IS_DETAIL.has(field)) this.#current?.add(detailKey(field as Detail, document.path));
        return part[field as keyof DocumentPart];
      },
    };
    return { ...document, parts: document.parts.map((part) => new Proxy(part, noting)) };
  }

  /** Runs the linking of one unit. */
  of<T>(source: string, link: () => T): T {
    this.#current = new Set();
    this.#bySource.set(source, this.#current);
    const result = link();
    this.#current = null;
    return result;
  }

  async save({ store }: Context): Promise<void> {
    for (const sources of batches(this.#bySource.keys())) {
      const held = await getMap(store, 'reliant', sources);
      const changed = sources
        .map((id): ReliantRow => ({ id, details: [...(this.#bySource.get(id) ?? [])].sort() }))
        .filter(({ id, details }) => details.join('\n') !== (held.get(id)?.details.join('\n') ?? ''));
      const put = changed.filter(({ details }) => details.length > 0);
      const drop = changed.flatMap(({ id, details }) => (details.length > 0 ? [] : id));
      if (changed.length > 0) await store.writeIndex([{ name: 'reliant', put, drop }]);
    }
  }
}

/** The sources of the units that read any of these details. */
export async function relyingOn({ store }: Context, details: ReadonlySet<string>): Promise<string[]> {
  if (details.size === 0) return [];
  return (await findAll(store, { from: 'reliant', where: { details: { in: [...details] } } })).map(({ id }) => id);
}
