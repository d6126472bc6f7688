import type { ApiRequest } from '../request.ts';
import type { JsonSchema } from './json-schemas.ts';
import type { Parameter } from './parameters.ts';

type Parameters = Record<string, Parameter<unknown>>;
type Values<P extends Parameters> = { [N in keyof P]: P[N] extends Parameter<infer T> ? T : never };

/** One REST route. The router and the OpenAPI document are both made from these. */
export interface Route<P extends Parameters = Parameters> {
  /** GET unless given. A POST needs the write right. */
  method?: 'POST';
  /** Below /api. A closing `{name}` takes the rest of the path, slashes included. */
  path: string;
  operationId: string;
  summary: string;
  /** It reads one record or one page, and so may run on the thread that serves. */
  quick?: true;
  parameters: P;
  body?: JsonSchema;
  response: JsonSchema;
  answer(request: ApiRequest, values: Values<P>, body: unknown): Promise<unknown>;
}

export function route<P extends Parameters>(definition: Route<P>): Route {
  return definition as unknown as Route;
}
