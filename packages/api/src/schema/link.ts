import { unindexedArtifact } from '@throughline/core/queries';
import { type ArtifactRow, type ArtifactType, linkId } from '@throughline/core/records';
import type { ApiRequest } from '../request.ts';
import { artifactById, linkById } from './batches.ts';
import { builder } from './builder.ts';
import { LinkBasisEnum } from './enums.ts';

/** The index may change between reading a link and reading its ends. */
async function end(request: ApiRequest, id: string, type: ArtifactType): Promise<ArtifactRow> {
  return (await request.load(artifactById, id)) ?? unindexedArtifact({ id, path: null, key: null, type });
}

builder.objectType('Link', {
  description: 'That one artifact came from another, and why that is believed.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Follows from its two ends.' }),
    parent: t.field({
      type: 'Artifact',
      description: 'The end nearer the requirement.',
      resolve: (link, _, request) => end(request, link.parent_id, link.parent_type),
    }),
    child: t.field({
      type: 'Artifact',
      description: 'What came from the parent.',
      resolve: (link, _, request) => end(request, link.child_id, link.child_type),
    }),
    basis: t.expose('basis', { type: LinkBasisEnum, description: 'Its strongest kind of evidence.' }),
    evidence: t.exposeString('evidence', {
      nullable: true,
      description: 'That evidence, in words that can be checked.',
    }),
    requirements: t.field({
      type: ['Artifact'],
      description: 'The requirements that it serves.',
      resolve: async (link, _, request) =>
        (await Promise.all(link.requirements.map((id) => request.load(artifactById, id)))).filter(
          (row) => row !== null,
        ),
    }),
  }),
});

builder.queryField('link', (t) =>
  t.field({
    type: 'Link',
    nullable: true,
    description: 'The current link between two artifacts, by their ids.',
    args: { parent: t.arg.id({ required: true }), child: t.arg.id({ required: true }) },
    resolve: async (_, { parent, child }, request) => {
      const link = await request.load(linkById, linkId(parent, child));
      return link?.current ? link : null;
    },
  }),
);
