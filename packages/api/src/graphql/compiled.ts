import { type DocumentNode, type ExecutionArgs, type ExecutionResult, execute } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';

/** Below this, compiling takes longer than it saves. */
const WORTHWHILE_COST = 10_000;

/** Yoga parses a text once, so a document stands for its text. Null after its first run, and false where it can't be compiled. */
const queries = new WeakMap<DocumentNode, CompiledQuery | null | false>();

/** Runs a query. A large one that comes again, as the page's graph does, is compiled to a function. */
export async function executeQuery(args: ExecutionArgs, cost: number): Promise<ExecutionResult> {
  const query = cost >= WORTHWHILE_COST && compiled(args);
  const result = query && (await query.query(undefined, args.contextValue, args.variableValues));
  // The compiler words some errors in its own way, and a query can safely run twice.
  return result && !result.errors ? result : execute(args);
}

function compiled({ schema, document, operationName }: ExecutionArgs): CompiledQuery | null | false {
  const known = queries.get(document);
  if (known === undefined) queries.set(document, null);
  if (known !== null) return known && known.operationName === (operationName ?? known.operationName) ? known : null;
  const query = compileQuery(schema, document);
  queries.set(document, isCompiledQuery(query) && query);
  return compiled({ schema, document, operationName });
}
