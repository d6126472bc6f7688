import { requireWriteRight } from '@throughline/core/access';
import { catchUp } from '@throughline/core/indexing';
import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import type { ApiRequest } from '../request.ts';

/** These depend on no index, and agents call them at every step. */
const LOGGING = new Set(['logTrace', 'logTraces']);

/** Done to every mutation, so none can forget it: check the right, see earlier writes, and answer afresh. */
export function guardMutations(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const write = field.resolve ?? defaultFieldResolver;
    field.resolve = async (root, args, request: ApiRequest, info) => {
      requireWriteRight(request.caller);
      if (!LOGGING.has(field.name)) await catchUp(request.writing);
      const written = await write(root, args, request, info);
      await request.wrote();
      request.forget();
      return written;
    };
  }
  return schema;
}
