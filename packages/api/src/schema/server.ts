import { rightOf } from '@throughline/core/access';
import { currentCursor, pulse } from '@throughline/core/feed';
import { homeRepository } from '../home-repository.ts';
import type { ApiRequest } from '../request.ts';
import { builder } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { PulseType } from './pulse.ts';

const Server = builder.objectRef<ApiRequest>('Server').implement({
  description: 'What this server offers this request.',
  fields: (t) => ({
    version: t.string({ description: "Throughline's version.", resolve: ({ service }) => service.version }),
    store: t.string({ description: '`sqlite` or `elasticsearch`.', resolve: ({ service }) => service.backend.kind }),
    tenant: t.string({ description: 'The tenant that the request is in.', resolve: ({ ctx }) => ctx.tenant }),
    tenants: t.stringList({
      description: 'Those that `X-Tenant-ID` may choose among. Without a token, those that have records.',
      resolve: ({ caller, service }) => caller.grant?.tenants ?? service.backend.tenants(),
    }),
    repository: t.string({
      description: 'The repository that the request is in.',
      resolve: ({ ctx }) => ctx.repository,
    }),
    homeRepository: t.string({
      description: "Where to start: this repository, unless it is a team server's own and another has the records.",
      resolve: (request) => oneAtATime(request, () => homeRepository(request)),
    }),
    pulse: t.field({
      type: PulseType,
      description: 'Whether anything has changed. It is cheap enough to ask every few seconds.',
      args: { after: t.arg.string({ description: "An earlier pulse's `mark`." }) },
      resolve: ({ ctx }, { after }) => pulse(ctx, after ?? null),
    }),
    hasCheckout: t.boolean({
      description: "Whether the server has this repository's files, which `blame` needs.",
      resolve: ({ ctx }) => ctx.workspace !== null,
    }),
    needsToken: t.boolean({
      description: 'Whether requests need a token.',
      resolve: ({ caller }) => caller.grant !== null,
    }),
    canWrite: t.boolean({
      description: 'Whether mutations are allowed.',
      resolve: ({ caller }) => rightOf(caller) === 'write',
    }),
  }),
});

builder.queryFields((t) => ({
  server: t.field({ type: Server, description: 'What this server offers.', resolve: (_, __, request) => request }),
  repositories: t.stringList({
    description: "This tenant's repositories that have records. `X-Repository` chooses one.",
    resolve: (_, __, { service, ctx }) => service.backend.repositories(ctx.tenant),
  }),
  cursor: t.string({
    description: 'The end of the feed. A subscription `after` it hears of everything written since.',
    resolve: (_, __, { ctx }) => currentCursor(ctx),
  }),
}));
