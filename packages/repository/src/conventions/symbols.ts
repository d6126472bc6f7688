import { type Block, linesOf } from '@throughline/core/conventions';
import type { Mention } from '@throughline/core/records';

const MAX_SYMBOLS = 10;

/** `Checker.Check`, `FareTable`, `fareFor()` or `fare_for`. One plain word could be anything. */
const SYMBOL =
  /(?<![\w./-])(?:[A-Z]\w+(?:\.|::|#)[A-Za-z_]\w+|[A-Za-z][A-Za-z\d]*(?:[a-z\d][A-Z]|[A-Z][a-z])\w*|_?[a-z][a-z\d]*(?:_[a-z\d]+)+)(?![\w/-]|\.\w)/g;
/** What comes after one of these is used, and not built. */
const USED =
  /\b(?:use[sd]?|using|with|via|from|call(?:s|ing)?|through|like|against|when|if|return(?:s|ing)?|import(?:s|ing)?|pass(?:es|ing)?|extends?|run|verify|ensure|tests?)\b/i;

/** The symbols that a task's first line says to build or change. */
export function symbolsIn(blocks: readonly Block[]): Mention[] {
  const [first] = linesOf(blocks);
  if (!first) return [];
  const asked = first.text.slice(0, 500).split(USED, 1)[0] ?? '';
  const names = [...asked.matchAll(SYMBOL)].map(([name]) => name.replace(/::|#/, '.'));
  return [...new Set(names)].slice(0, MAX_SYMBOLS).map((text) => ({ text, line: first.line, block: first.block }));
}

const MODIFIERS = String.raw`(?:(?:export|default|declare|pub(?:\(\w+\))?|public|private|protected|internal|static|final|abstract|sealed|open|data|async|unsafe) )*`;
const DEFINITION = new RegExp(
  String.raw`^(?:[ \t]{0,8}${MODIFIERS}(?:class|interface|struct|enum|trait|record|object|module|function\*?|def|fn|fun)|${MODIFIERS}(?:type|const|func)) +(\w+)|^func \(\w* ?\*?(\w+)[^)]{0,40}\) (\w+)`,
  'gm',
);

/** Those of the sought symbols that a source file defines. A method's file is its type's, except in Go. */
export function definedIn(text: string, sought: ReadonlySet<string>): string[] {
  if (sought.size === 0) return [];
  const found = new Set<string>();
  for (const [, name, receiver, method] of text.matchAll(DEFINITION)) {
    if (name) found.add(name);
    else found.add(`${receiver}.${method}`);
  }
  const isDefined = (symbol: string): boolean => {
    const [owner = '', member] = symbol.split('.');
    if (found.has(symbol)) return true;
    return (
      member !== undefined &&
      found.has(owner) &&
      new RegExp(String.raw`^[^.\n/#*]*\b${member}\b ?[(<:=?]`, 'm').test(text)
    );
  };
  return found.size === 0 ? [] : [...sought].filter(isDefined).sort();
}
