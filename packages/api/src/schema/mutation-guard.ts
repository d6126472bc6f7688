import { requireWriteRight } from '@throughline/core/access';
import { catchUp } from '@throughline/core/indexing';
import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import type { ApiRequest } from '../request.ts';

/** Done to every mutation, so none can forget it: check the right, see earlier writes, and answer afresh. */
export function guardMutations(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const write = field.resolve ?? defaultFieldResolver;
    field.resolve = async (root, args, request: ApiRequest, info) => {
      requireWriteRight(request.caller);
      await catchUp(request.ctx);
      const written = await write(root, args, request, info);
      request.forget();
      return written;
    };
  }
  return schema;
}
