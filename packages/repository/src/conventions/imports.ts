import type { Mention } from '@throughline/core/records';

const MAX_IMPORTS = 200;

interface Syntax {
  files: RegExp;
  statement: RegExp;
  /** The modules that one statement may mean, written with slashes. */
  modules(match: RegExpMatchArray, text: string): string[];
}

const slashed = (dotted: string): string => dotted.replaceAll('.', '/');

const SYNTAXES: Syntax[] = [
  {
    files: /\.[cm]?[jt]sx?$/,
    statement:
      /^import (?!type )[^'";]{0,2000}?\bfrom\s*['"]([^'"\n]{1,300})['"]|(?:^import |(?<!typeof )\b(?:import|require)\()['"]([^'"\n]{1,300})['"]/gm,
    // A module that the test replaces with a mock is not under test.
    modules: ([, named, bare], text) =>
      [named ?? bare ?? ''].filter(
        (path) => !["'", '"'].some((quote) => text.includes(`.mock(${quote}${path}${quote}`)),
      ),
  },
  {
    files: /\.py$/,
    statement: /^[ \t]{0,40}(?:from +(\.*)([\w.]*) +import +(\([^)]{0,2000}\)|.{1,500})|import +([\w.]+))/gm,
    modules([, dots = '', from = '', names = '', whole]) {
      if (whole) return [slashed(whole)];
      const base = (dots === '' ? '' : dots === '.' ? './' : '../'.repeat(dots.length - 1)) + slashed(from);
      const members = names.replace(/#.*| as \w+/g, '').match(/\b[a-z]\w*/g) ?? [];
      return [...(from ? [base] : []), ...members.map((name) => `${base.replace(/\/$/, '')}/${name}`)];
    },
  },
  {
    files: /\.(?:java|kt|scala|groovy)$/,
    statement: /^import +(?:static +)?((?:[a-z_]\w*\.)+[A-Z]\w*)/gm,
    modules: ([, name = '']) => (/^(?:javax?|org\.junit)\./.test(name) ? [] : [slashed(name)]),
  },
  {
    files: /\.rb$/,
    statement: /^require(_relative)? +['"]([^'"\n]{1,300})['"]/gm,
    modules: ([, relative, path = '']) => [relative && !path.startsWith('.') ? `./${path}` : path],
  },
  { files: /\.(?:c|cc|cpp|cxx)$/, statement: /^#include +"([^"\n]{1,300})"/gm, modules: ([, path = '']) => [path] },
  {
    files: /\.rs$/,
    statement: /^use +(?!std|core)\w+((?:::[a-z_]\w*)+)/gm,
    modules: ([, path = '']) => [
      `src${path.replaceAll('::', '/')}`,
      `src${path.replace(/::\w+$/, '').replaceAll('::', '/')}`,
    ],
  },
];

/** The modules that a test imports. Linking decides which of them are files of this checkout. */
export function importsIn(path: string, text: string): Mention[] {
  const syntax = SYNTAXES.find(({ files }) => files.test(path));
  const found = new Map<string, Mention>();
  let line = 1;
  let end = text.indexOf('\n');
  for (const match of syntax ? text.matchAll(syntax.statement) : []) {
    for (; end >= 0 && end < match.index; end = text.indexOf('\n', end + 1)) line++;
    for (const module of syntax?.modules(match, text) ?? [])
      if (!found.has(module)) found.set(module, { text: module, line });
    if (found.size >= MAX_IMPORTS) break;
  }
  return [...found.values()];
}
