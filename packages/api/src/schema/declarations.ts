import {
  addLink,
  confirmLink,
  type Declared,
  type LinkStatement,
  retractLink,
  staleRequirements,
} from '@throughline/core/coverage';
import type { ApiRequest } from '../request.ts';
import { builder } from './builder.ts';

builder.objectFields('Link', (t) => ({
  stale: t.boolean({
    description: 'A requirement that it serves changed after its child was last touched or confirmed.',
    resolve: (link, _, request) =>
      link.requirements.length > 0 && request.load(staleRequirements, link).then(({ length }) => length > 0),
  }),
  staleRequirements: t.field({
    type: ['Artifact'],
    description: 'The requirements that make it stale.',
    resolve: (link, _, request) => (link.requirements.length > 0 ? request.load(staleRequirements, link) : []),
  }),
}));

const DeclarationType = builder.objectRef<Declared>('Declaration').implement({
  description: "A person's word on the way from one artifact to another.",
  fields: (t) => ({
    parent: t.expose('parent', { type: 'Artifact', description: 'The end nearer the requirement.' }),
    child: t.expose('child', { type: 'Artifact', description: 'The other end.' }),
    link: t.expose('link', {
      type: 'Link',
      nullable: true,
      description: 'The link that now joins them. Null once it is retracted, or where the way has several links.',
    }),
  }),
});

function stated<S extends LinkStatement>(args: S, { caller }: ApiRequest): S {
  return { ...args, actor: caller.grant?.name };
}

builder.mutationFields((t) => {
  const args = {
    parent: t.arg.id({ required: true, description: "An artifact's id, or anything that `impact` takes." }),
    child: t.arg.id({ required: true, description: 'As `parent`.' }),
    evidence: t.arg.string({ description: 'Why, for whoever checks it later.' }),
  };
  return {
    linkArtifacts: t.field({
      type: 'Link',
      description: "Adds a link. Without `requirement` it serves its parent's, if the parent has just one.",
      args: { ...args, requirement: t.arg.id() },
      resolve: async (_, given, request) => (await addLink(request.writing, stated(given, request))).link,
    }),
    retractLink: t.field({
      type: DeclarationType,
      description:
        'Removes a wrong link, whatever later scans find. From a requirement, it holds for every way to the child.',
      args,
      resolve: (_, given, request) => retractLink(request.writing, stated(given, request)),
    }),
    confirmLink: t.field({
      type: DeclarationType,
      description: 'Says that the child still meets its requirements as they now read, which ends its being stale.',
      args,
      resolve: (_, given, request) => confirmLink(request.writing, stated(given, request)),
    }),
  };
});
