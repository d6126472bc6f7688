import type { ServerResponse } from 'node:http';
import { sendJson } from '../http/json.ts';
import { type JsonSchema, named } from './json-schemas.ts';
import type { Route } from './route.ts';
import { ROUTES } from './routes.ts';

const HEADERS = [
  ['X-Tenant-ID', "One of the token's tenants."],
  ['X-Repository', "The repository, where it is not the server's own."],
].map(([name, description]) => ({ name, in: 'header', description, schema: { type: 'string' } }));

const asJson = (schema: JsonSchema): object => ({ 'application/json': { schema } });

function operation({ path, operationId, summary, parameters, body, response }: Route): object {
  const own = Object.entries(parameters).map(([name, { description, schema, required = false }]) => ({
    name,
    in: path.endsWith(`{${name}}`) ? 'path' : 'query',
    description,
    required,
    schema,
  }));
  return {
    operationId,
    summary,
    parameters: [...own, ...HEADERS],
    requestBody: body && { required: true, content: asJson(body) },
    responses: {
      200: { description: summary, content: asJson(response) },
      default: { description: 'A refusal or a failure, with its cause.', content: asJson(named('Error')) },
    },
  };
}

export async function sendOpenApi(response: ServerResponse, version: string): Promise<void> {
  // It loads zod, which no query needs.
  const { components } = await import('./components.ts');
  const paths: Record<string, object> = {};
  for (const route of ROUTES) {
    const path = `/api${route.path}`;
    paths[path] = { ...paths[path], [(route.method ?? 'GET').toLowerCase()]: operation(route) };
  }
  sendJson(response, 200, {
    openapi: '3.1.0',
    info: { title: 'Throughline', version, description: 'Traces, lineage and scope checks. GraphQL is at /graphql.' },
    paths,
    components: { schemas: components(), securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    security: [{}, { token: [] }],
  });
}
