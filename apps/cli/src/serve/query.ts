import { buffer } from 'node:stream/consumers';
import { runOperation } from '@throughline/api/operation';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { isJsonObject, type JsonObject } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { serviceOf } from './service.ts';

export async function query(text: string, options: { variables?: string; operation?: string }): Promise<void> {
  const operation = {
    query: text === '-' ? decodeText(await buffer(process.stdin)) : text,
    variables: options.variables === undefined ? undefined : parseVariables(options.variables),
    operationName: options.operation,
  };
  await withFreshProject(async (project) => {
    for await (const { response, isEvent } of runOperation(serviceOf(project), operation)) {
      if (isEvent) print(JSON.stringify(response));
      else printJson(response);
      if (response.errors) process.exitCode = 1;
    }
  });
}

function parseVariables(text: string): JsonObject {
  let problem = 'it is another kind of value';
  try {
    const variables: unknown = JSON.parse(text);
    if (isJsonObject(variables)) return variables;
  } catch (error) {
    problem = messageOf(error);
  }
  throw new ThroughlineError('BAD_INPUT', `--variables must be a JSON object, such as {"id": "US-01"} (${problem}).`);
}
