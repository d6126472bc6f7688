import { type Kind, PLAIN, PUBLISHED } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** A word on one link from a person or a pipeline. The latest word stands, whatever a scan finds. */
export interface DeclarationRecord extends Described<typeof schema> {}

function schema({ object, map, maybe, optional, oneOf, id, text, texts, time, artifactType }: SchemaParts) {
  const artifact = object({ id, path: maybe(text), key: maybe(text), type: artifactType });
  return object({
    id,
    /** `linkId(parent.id, child.id)`. */
    link_id: id,
    action: oneOf(['linked', 'retracted', 'confirmed']),
    parent: artifact,
    child: artifact,
    /** Ids of the requirements that the link serves. Where empty, the index works them out. */
    requirements: texts,
    evidence: maybe(text),
    /** By artifact id, the words of an end that no scanned document holds, such as a slice's acceptance criterion. */
    labels: optional(map(object({ title: text, text: maybe(text) }))),
    actor: maybe(text),
    timestamp: time,
  });
}

export const declarationKind = {
  schema,
  noun: ['declared link', 'declared links'],
  fields: {
    id: PLAIN,
    link_id: PLAIN,
    action: PLAIN,
    parent: PLAIN,
    child: PLAIN,
    requirements: PLAIN,
    evidence: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    labels: PUBLISHED,
    actor: PLAIN,
    timestamp: PLAIN,
  },
  addedLater: () => ({}),
  filters: { fields: { link_id: 'keyword', timestamp: 'time' }, lookups: [['link_id']] },
  derived: {},
  mode: 'latest',
  claims: (declaration) => ({ ...declaration }),
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: false },
  expires: false,
} satisfies Kind<DeclarationRecord>;
