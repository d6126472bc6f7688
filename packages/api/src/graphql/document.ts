import { ThroughlineError } from '@throughline/core/errors';
import { counted } from '@throughline/core/text';
import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  Kind,
  Lexer,
  parse,
  Source,
  TokenKind,
  visit,
} from 'graphql';

const MAX_TOKENS = 100_000;
const MAX_NESTING = 128;
const MAX_SELECTIONS = 2_000;
/** Validation compares each pair of fields that share a name in the response. */
const MAX_REPEATS = 100;

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R]);

function tooLarge(what: string): never {
  throw new ThroughlineError(
    'LIMIT_EXCEEDED',
    `A document can have at most ${what}. Split it, or pass data as variables.`,
  );
}

/** Parses a document, refusing first whatever would make parsing or validating it slow. */
export function parseWithinLimits(text: string | Source): DocumentNode {
  const source = typeof text === 'string' ? new Source(text) : text;
  try {
    checkTokens(source);
    const document = parse(source);
    checkSelections(document);
    return document;
  } catch (error) {
    if (error instanceof GraphQLError) error.extensions.code = 'GRAPHQL_PARSE_FAILED';
    throw error;
  }
}

/** Looks level by level, since anything recursive would overflow the stack on what this refuses. */
export function checkVariables({ variableValues }: ExecutionArgs): void {
  let level: unknown[] = [variableValues];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_NESTING) {
      throw new ThroughlineError(
        'LIMIT_EXCEEDED',
        `Variables can be nested at most ${MAX_NESTING} levels deep. Flatten them.`,
      );
    }
    level = level.flatMap((value) => (typeof value === 'object' && value !== null ? Object.values(value) : []));
  }
}

function checkTokens(source: Source): void {
  const lexer = new Lexer(source);
  let nesting = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    if (count > MAX_TOKENS) tooLarge(counted(MAX_TOKENS, 'token'));
    if (CLOSING.has(lexer.token.kind)) nesting--;
    if (OPENING.has(lexer.token.kind) && ++nesting > MAX_NESTING) tooLarge(`${MAX_NESTING} levels of brackets`);
  }
}

function checkSelections(document: DocumentNode): void {
  let total = 0;
  visit(document, {
    SelectionSet({ selections }) {
      total += selections.length;
      if (total > MAX_SELECTIONS) tooLarge(`${counted(MAX_SELECTIONS, 'field')} and fragments`);
      const names = selections.flatMap((node) => (node.kind === Kind.FIELD ? (node.alias ?? node.name).value : []));
      if (names.length - new Set(names).size > MAX_REPEATS) tooLarge(`${MAX_REPEATS} repeated fields side by side`);
    },
  });
}
