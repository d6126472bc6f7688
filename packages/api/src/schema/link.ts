import { unindexedArtifact } from '@throughline/core/queries';
import type { ArtifactRow, ArtifactType } from '@throughline/core/records';
import type { ApiRequest } from '../request.ts';
import { artifactById } from './batches.ts';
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
