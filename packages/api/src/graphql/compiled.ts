import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  getVariableValues,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { ApiRequest } from '../request.ts';

/** Below this, compiling takes longer than it saves. */
const WORTHWHILE_COST = 10_000;
/** The code grows with each field, and has a copy of a fragment for each time that it is spread. */
const MAX_SELECTIONS = 300;
export const KEPT_QUERIES = 50;

/** A text is parsed once, so a document stands for its text. False for one that is left to the interpreter. */
const seen = new WeakMap<DocumentNode, boolean>();
/** The one that was used last comes last. */
const queries = new Map<DocumentNode, CompiledQuery>();

/**
 * Runs a query. A large one that comes again, as the page's graph does, is compiled to a function. The compiler is more
 * lenient with variables, and words errors in its own way, so whatever has to do with errors is left to the interpreter.
 */
export async function executeQuery(
  args: ExecutionArgs & { contextValue: ApiRequest },
  cost: number,
): Promise<ExecutionResult> {
  const query = cost >= WORTHWHILE_COST && isRunnable(args) && compiled(args);
  if (!query) return execute(args);
  const result = await query.query(undefined, args.contextValue, args.variableValues);
  if (!result.errors) return result;
  // What the first run loaded must not count against the second.
  args.contextValue.forget();
  return execute(args);
}

function isRunnable({ schema, document, operationName, variableValues }: ExecutionArgs): boolean {
  const operation = getOperationAST(document, operationName);
  return !!operation && !getVariableValues(schema, operation.variableDefinitions ?? [], variableValues ?? {}).errors;
}

export function compiled({ schema, document }: ExecutionArgs): CompiledQuery | null {
  if (!seen.get(document)) {
    if (!seen.has(document)) seen.set(document, isPlain(document));
    return null;
  }
  const query = queries.get(document) ?? compileQuery(schema, document);
  if (!isCompiledQuery(query)) {
    seen.set(document, false);
    return null;
  }
  queries.delete(document);
  queries.set(document, query);
  for (const oldest of queries.keys()) if (queries.size > KEPT_QUERIES) queries.delete(oldest);
  return query;
}

/** One small operation, without what the compiler reads in its own way: directives, and an alias such as `__proto__`. */
function isPlain(document: DocumentNode): boolean {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  let left = MAX_SELECTIONS;
  const allPlain = (set: SelectionSetNode | undefined): boolean =>
    (set?.selections ?? []).every((node) => {
      if (--left < 0 || node.directives?.length) return false;
      if (node.kind === Kind.FIELD && node.alias && node.alias.value in Object.prototype) return false;
      const part = node.kind === Kind.FRAGMENT_SPREAD ? fragments.find((f) => f.name.value === node.name.value) : node;
      return allPlain(part?.selectionSet);
    });
  const operation = getOperationAST(document);
  return !!operation && allPlain(operation.selectionSet);
}
