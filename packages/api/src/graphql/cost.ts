import { ThroughlineError } from '@throughline/core/errors';
import {
  type ExecutionArgs,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  getNamedType,
  getNullableType,
  getOperationAST,
  isListType,
  isObjectType,
  Kind,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';

export const MAX_DEPTH = 40;
export const MAX_COST = 2_000_000;
const ASSUMED_LIST_LENGTH = 5;
const ASSUMED_PAGE_SIZE = 50;
/** A larger size gets its own refusal, which says more than one of cost would. */
const LARGEST_SIZE = 10_000;
const SIZE_ARGUMENTS = ['first', 'limit'];

interface Weight {
  /** Of the fields that come once. */
  cost: number;
  /** Of one row of each list of objects. */
  listed: number;
  depth: number;
}

/** Refuses a valid operation that is too deep, or may return too many values. Returns how many it may. */
export function checkCost({ schema, document, operationName, variableValues }: ExecutionArgs): number {
  const operation = getOperationAST(document, operationName);
  if (!operation) return 0;
  const variables: Record<string, unknown> = { ...variableValues };
  for (const { variable, defaultValue } of operation.variableDefinitions ?? [])
    if (defaultValue) variables[variable.name.value] ??= valueFromASTUntyped(defaultValue);
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const weighed = new Map<SelectionSetNode, Weight>();

  function weigh(set: SelectionSetNode, type: GraphQLNamedType | null | undefined): Weight {
    const known = weighed.get(set);
    if (known) return known;
    const sum: Weight = { cost: 0, listed: 0, depth: 0 };
    for (const node of set.selections) {
      const part = node.kind === Kind.FRAGMENT_SPREAD ? fragments.find((f) => f.name.value === node.name.value) : node;
      if (!part) continue;
      const { cost, listed, depth } =
        part.kind === Kind.FIELD
          ? weighField(part, isObjectType(type) ? type.getFields()[part.name.value] : undefined)
          : weigh(part.selectionSet, part.typeCondition ? schema.getType(part.typeCondition.name.value) : type);
      sum.cost += cost;
      sum.listed += listed;
      sum.depth = Math.max(sum.depth, depth);
    }
    weighed.set(set, sum);
    return sum;
  }

  function weighField(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): Weight {
    if (!node.selectionSet) return { cost: 1, listed: 0, depth: 1 };
    const inner = weigh(node.selectionSet, getNamedType(field?.type));
    const depth = inner.depth + 1;
    const size = sizeOf(node, field);
    if (!field || !isListType(getNullableType(field.type)))
      return { cost: 1 + inner.cost + inner.listed * (size ?? ASSUMED_LIST_LENGTH), listed: 0, depth };
    const row = 1 + inner.cost + inner.listed * ASSUMED_LIST_LENGTH;
    return size === null ? { cost: 0, listed: row, depth } : { cost: row * size, listed: 0, depth };
  }

  function sizeOf(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number | null {
    const argument = field?.args.find(({ name }) => SIZE_ARGUMENTS.includes(name));
    if (!argument) return null;
    const given = node.arguments?.find(({ name }) => SIZE_ARGUMENTS.includes(name.value));
    const size = (given && valueFromASTUntyped(given.value, variables)) ?? argument.defaultValue;
    return typeof size === 'number' ? Math.max(1, Math.min(size, LARGEST_SIZE)) : ASSUMED_PAGE_SIZE;
  }

  const root = weigh(operation.selectionSet, schema.getRootType(operation.operation));
  const cost = root.cost + root.listed * ASSUMED_LIST_LENGTH;
  if (root.depth > MAX_DEPTH) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `This operation is ${root.depth} fields deep, and the limit is ${MAX_DEPTH}. Use \`chain\` or \`lineageGraph\` to go far.`,
    );
  }
  if (cost > MAX_COST) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `This operation may return ${cost} values, and the limit on cost is ${MAX_COST}. Lower \`first\`, or nest fewer lists.`,
    );
  }
  return cost;
}
