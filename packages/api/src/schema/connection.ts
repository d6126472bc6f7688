import type { OutputShape, OutputType } from '@pothos/core';
import type { Collection, Row } from '@throughline/core/ports';
import {
  cursorKey,
  DEFAULT_PAGE_SIZE,
  type Listing,
  MAX_PAGE_SIZE,
  type Page,
  type PageArgs,
  pageSize,
  readPages,
} from '@throughline/core/queries';
import type { ApiRequest } from '../request.ts';
import { builder } from './builder.ts';

type Types = typeof builder.$inferSchemaTypes;

const PageInfo = builder.objectRef<Page<unknown>['pageInfo']>('PageInfo').implement({
  description: 'Where a page ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more follows.' }),
    endCursor: t.exposeString('endCursor', { nullable: true, description: 'Pass it as `after` for the next page.' }),
  }),
});

/** The type of one page of `node`, named `${name}Connection`. */
export function connectionOf<T extends OutputType<Types>>(name: string, node: T) {
  return builder.objectRef<Page<OutputShape<Types, T>>>(`${name}Connection`).implement({
    description: `One page of \`${name}\`.`,
    fields: (t) => ({
      nodes: t.field({ type: [node], description: 'What is on this page.', resolve: (page) => page.nodes as never }),
      totalCount: t.int({
        description: 'How many there are on all pages. Counting reads every match, so leave it out where you can.',
        resolve: (page) => page.totalCount(),
      }),
      pageInfo: t.expose('pageInfo', { type: PageInfo, description: 'Where this page ends.' }),
    }),
  });
}

export const TraceConnection = connectionOf('Trace', 'Trace');
export const RevisionConnection = connectionOf('Revision', 'Revision');
export const ArtifactConnection = connectionOf('Artifact', 'Artifact');
export const LinkConnection = connectionOf('Link', 'Link');
export const TaskConnection = connectionOf('Task', 'Task');
export const ScopeCheckConnection = connectionOf('ScopeCheck', 'ScopeCheck');

export function pageArgs() {
  return builder.args((t) => ({
    first: t.int({ description: `How many to return: ${DEFAULT_PAGE_SIZE} unless given, at most ${MAX_PAGE_SIZE}.` }),
    after: t.string({ description: 'The `endCursor` of the page before.' }),
  }));
}

/** Every page that one level of a query asks for is read in one go. */
export function loadPage<C extends Collection>(
  request: ApiRequest,
  listing: Listing<C>,
  { first, after }: PageArgs,
): Promise<Page<Row<C>>> {
  // Checked here, or one bad argument would fail the pages that are read with it.
  pageSize({ first });
  cursorKey(listing, after);
  return request.load(readPages<C>, { listing, args: { first, after } });
}
