import type { Head } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

const MAX_CHARACTERS = 32 * 2 ** 20;
/** The index can be rebuilt without the ledger moving, so no answer is kept for long. */
const KEEP_MS = 5_000;

/** Besides fields that only expose a property, these follow from the ledger alone. Others may read the checkout. */
const LEDGER_FIELDS = new Set([
  'Query.lineageGraph',
  'LineageEdge.link',
  'Artifact.latest',
  'Artifact.removed',
  'Artifact.trace',
  'Revision.trace',
]);

/** Yoga sends what `stringify` returns. */
type Answer = ExecutionResult & { stringify?(): string };

const answers = new Map<string, Answer>();
const verdicts = new WeakMap<DocumentNode, boolean>();
let characters = 0;

/** A graph is the one large answer that many ask for again and again. It holds until the next write by any process. */
export async function withGraphCache(
  ctx: Context,
  head: Head,
  args: ExecutionArgs,
  run: () => Promise<ExecutionResult>,
): Promise<Answer> {
  if (!readsOnlyGraphs(args)) return run();
  const asked = [args.document.loc?.source.body, args.operationName, args.variableValues];
  const key = JSON.stringify([head.hash, ctx.tenant, ctx.repository, ctx.checkout, ...asked]);
  const known = answers.get(key);
  if (known) return known;

  const result = await run();
  if (result.errors || answers.has(key)) return result;
  const text = JSON.stringify(result);
  const answer = { ...result, stringify: () => text };
  const size = key.length + text.length;
  if (characters + size <= MAX_CHARACTERS) {
    answers.set(key, answer);
    characters += size;
    setTimeout(() => {
      answers.delete(key);
      characters -= size;
    }, KEEP_MS).unref();
  }
  return answer;
}

function readsOnlyGraphs({ schema, document }: ExecutionArgs): boolean {
  let verdict = verdicts.get(document);
  if (verdict !== undefined) return verdict;
  verdict = true;
  const types = new TypeInfo(schema);
  const Field = (): void => {
    const field = types.getFieldDef();
    const plain = field?.name === '__typename' || field?.extensions.pothosExposedField !== undefined;
    verdict &&= plain || LEDGER_FIELDS.has(`${types.getParentType()}.${field?.name}`);
  };
  visit(document, visitWithTypeInfo(types, { Field }));
  verdicts.set(document, verdict);
  return verdict;
}
