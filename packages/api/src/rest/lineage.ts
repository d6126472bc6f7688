import { ThroughlineError } from '@throughline/core/errors';
import { DEFAULT_PAGE_SIZE, knownRecord, numberedPage, readPage, revisionListing } from '@throughline/core/queries';
import { ARTIFACT_TYPES } from '@throughline/core/records';
import { chainShape, revisionShapes } from '@throughline/core/shapes';
import { listOf, named } from './json-schemas.ts';
import { pageFigures, pageParameters } from './paging.ts';
import { choice, optionalText, requiredText } from './parameters.ts';
import { type Route, route } from './route.ts';

export const LINEAGE_ROUTES: Route[] = [
  route({
    path: '/lineage',
    quick: true,
    operationId: 'listLineage',
    summary: "Revisions: a task's in the order they were made, others newest first",
    parameters: {
      artifact_path: optionalText('Of the file that had this path at the time.'),
      task_id: optionalText('In this task.'),
      epic_id: optionalText('In this epic.'),
      agent_id: optionalText('By this agent.'),
      artifact_type: choice('Of this type of artifact.', ARTIFACT_TYPES),
      ...pageParameters(DEFAULT_PAGE_SIZE),
    },
    response: listOf('records', 'Revision'),
    async answer({ ctx }, values) {
      const { artifact_path: path, artifact_type: type, task_id: taskId, epic_id: epicId, agent_id: agentId } = values;
      const page = await readPage(ctx, revisionListing({ path, type, taskId, epicId, agentId }), numberedPage(values));
      return { records: await revisionShapes(ctx, page.nodes), ...(await pageFigures(page, values)) };
    },
  }),
  route({
    path: '/lineage/{lineage_id}',
    quick: true,
    operationId: 'getLineage',
    summary: 'One revision',
    parameters: { lineage_id: requiredText("The revision's id.") },
    response: named('Revision'),
    async answer({ ctx }, { lineage_id }) {
      return (await revisionShapes(ctx, [await knownRecord(ctx, 'revision', lineage_id)]))[0];
    },
  }),
  route({
    path: '/lineage/chain/{artifact_path}',
    quick: true,
    operationId: 'getLineageChain',
    summary: "A file's chain, root first",
    parameters: {
      artifact_path: requiredText("From the repository's root. Its slashes may be written plainly or as %2F."),
      key: optionalText('A requirement or section in the file.'),
    },
    response: named('Chain'),
    async answer({ ctx }, { artifact_path, key }) {
      const found = await chainShape(ctx, artifact_path, key);
      if (found.total_depth > 0) return found;
      const name = JSON.stringify(key ? `${artifact_path}#${key}` : artifact_path);
      throw new ThroughlineError(
        'NOT_FOUND',
        `Nothing is recorded about ${name}. A path starts at the repository's root.`,
      );
    },
  }),
];
