import { graphql, type ResultOf } from '../client/graphql.ts';
import { shortId } from '../ui/format.ts';

export const TaskSummary = graphql(`
  fragment TaskSummary on Task { id title stepCount updatedAt agentIds }
`);

export type Task = ResultOf<typeof TaskSummary>;

export const TasksQuery = graphql(
  `
  query Tasks($filter: TaskFilter, $after: String) {
    tasks(filter: $filter, first: 40, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...TaskSummary }
    }
  }
`,
  [TaskSummary],
);

export const taskName = ({ id, title }: Pick<Task, 'id' | 'title'>): string => title ?? shortId(id);
