export interface Word {
  /** Without its quotes. */
  text: string;
  written: string;
  /** False where the shell would expand it, so that its value is unknown. */
  literal: boolean;
}

export interface Redirect {
  operator: string;
  target: Word;
}

/** A program with its arguments. */
export interface SimpleCommand {
  words: Word[];
  redirects: Redirect[];
  heredoc: string | null;
  /** What joins it to the next: `&&`, `||`, `|`, `;`, `&`, a parenthesis, or nothing. */
  joiner: string;
}

const MAX_COMMAND_LENGTH = 5_000_000;
const OPERATOR = /&&|\|\||\|&?|;;?|[()\n]|&(?!>)/y;
const REDIRECT = /\d?(?:<<<|<<-?|>>|>&|<&|>\|?|<)|&>>?/y;
const PLAIN = /[^\s'"\\$`;&|()<>]+/y;
const SIMPLE_WORD = /[\w./=:,@+-]+(?=[\s;&|]|$)/y;
const SPACE = /(?:[^\S\n]|\\\n)+|#[^\n]*/y;
const IN_DOUBLE_QUOTES = /["\\$`]/g;
const IN_SUBSTITUTION = /[()]|<<-? ?['"]?(\w+)/g;

const MAX_REMEMBERED = 1_000;

/** A reader looks at a command for its files, and the recorder some steps later for its outline. */
const remembered = new Map<string, SimpleCommand[]>();

/** Splits a POSIX shell script into its commands. It never fails: what it can't follow comes out as not literal. */
export function parseShell(script: string): readonly SimpleCommand[] {
  if (script.length > MAX_REMEMBERED) return script.length > MAX_COMMAND_LENGTH ? [] : split(script);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const commands = remembered.get(script) ?? split(script);
  remembered.set(script, commands);
  return commands;
}

/** The words that are no options. */
export function operands(words: readonly Word[]): Word[] {
  return words.filter(({ text }) => !text.startsWith('-'));
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

function split(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let command: SimpleCommand = { words: [], redirects: [], heredoc: null, joiner: '' };
  let awaited: { command: SimpleCommand; end: string }[] = [];
  let redirect: string | null = null;
  for (let at = 0; at < script.length; ) {
    const space = matchAt(SPACE, script, at);
    const operator = space ? undefined : matchAt(OPERATOR, script, at);
    const arrow = space || operator ? undefined : matchAt(REDIRECT, script, at);
    at += (space ?? operator ?? arrow ?? '').length;
    if (operator) {
      if (command.words.length + command.redirects.length > 0 || operator === '(' || operator === ')') {
        command.joiner = operator === '\n' ? ';' : operator;
        commands.push(command);
        command = { words: [], redirects: [], heredoc: null, joiner: '' };
      }
      if (operator !== '\n') continue;
      for (const heredoc of awaited) [heredoc.command.heredoc, at] = heredocAt(script, at, heredoc.end);
      awaited = [];
    } else if (arrow) redirect = arrow;
    else if (!space) {
      const word = wordAt(script, at);
      at += word.written.length;
      if (redirect === null) command.words.push(word);
      else command.redirects.push({ operator: redirect, target: word });
      if (redirect === '<<' || redirect === '<<-') awaited.push({ command, end: word.text });
      redirect = null;
    }
  }
  if (command.words.length + command.redirects.length > 0) commands.push(command);
  return commands;
}

/** The body, and where the script goes on. */
function heredocAt(script: string, start: number, end: string): [string, number] {
  for (let at = start; at < script.length; ) {
    const newline = script.indexOf('\n', at);
    const next = newline < 0 ? script.length : newline + 1;
    if (script.slice(at, next).replace(/^\t+/, '').trimEnd() === end) return [script.slice(start, at), next];
    at = next;
  }
  return [script.slice(start), script.length];
}

function wordAt(script: string, start: number): Word {
  const simple = matchAt(SIMPLE_WORD, script, start);
  if (simple) return { text: simple, written: simple, literal: true };
  let text = '';
  let literal = true;
  let quoted = false;
  let at = start;
  while (at < script.length) {
    const character = script.charAt(at);
    let end = at + 1;
    if (character === '"') quoted = !quoted;
    else if (character === '\\') {
      const next = script.charAt(end++);
      text += quoted && !'"\\$`'.includes(next) ? `\\${next}` : next;
    } else if (character === '$' || character === '`') {
      literal = false;
      end = expansionEnd(script, at);
      text += script.slice(at, end);
    } else if (quoted) {
      IN_DOUBLE_QUOTES.lastIndex = at;
      end = IN_DOUBLE_QUOTES.exec(script)?.index ?? script.length;
      text += script.slice(at, end);
    } else if (character === "'") {
      end = script.indexOf("'", end) + 1 || script.length + 1;
      text += script.slice(at + 1, end - 1);
    } else {
      const plain = matchAt(PLAIN, script, at);
      if (!plain) break;
      if (/[*?[{]/.test(plain)) literal = false;
      text += plain;
      end = at + plain.length;
    }
    at = end;
  }
  return { text, written: script.slice(start, Math.max(at, start + 1)), literal };
}

function expansionEnd(script: string, start: number): number {
  if (script[start] === '`') return script.indexOf('`', start + 1) + 1 || script.length;
  if (script[start + 1] !== '(') return start + 1;
  let depth = 0;
  IN_SUBSTITUTION.lastIndex = start;
  for (let match = IN_SUBSTITUTION.exec(script); match; match = IN_SUBSTITUTION.exec(script)) {
    if (match[1]) IN_SUBSTITUTION.lastIndex = heredocAt(script, IN_SUBSTITUTION.lastIndex, match[1])[1];
    else depth += match[0] === '(' ? 1 : -1;
    if (depth === 0) return IN_SUBSTITUTION.lastIndex;
  }
  return script.length;
}
