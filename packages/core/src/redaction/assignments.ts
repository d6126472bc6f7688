import { holdsSecret, isWritten, KEYWORD, TECHNICAL } from './names.ts';
import { looksRandom } from './randomness.ts';
import { lastGroup, type RuleGroup, type Span } from './span.ts';

const VALUE = String.raw`\\"([^"\n]{0,4000})"|"((?:[^"\\\n]|\\.){0,4000})"|'([^'\n]{0,4000})'|${'`'}([^${'`'}\n]{0,4000})${'`'}|["']?([^\s"'${'`'}]{1,4000})`;

function assignment(match: RegExpExecArray): Span | null {
  const [whole, end = '', separator = '', escaped, double, single, ticked, unquoted] = match;
  const before = match.input.slice(Math.max(0, match.index - 60), match.index);
  const stem = /(?:\\[nrt])?([\w.-]*)$/.exec(before)?.[1] ?? '';
  const name = stem + end;
  const lead = before.charAt(before.length - stem.length - 1);
  const isEnvironment = separator === '=' && !/[a-z]/.test(name);
  const isParameter = separator === '=' && (name.startsWith('-') || /[?&;]/.test(lead));
  const quoted = escaped ?? double ?? single ?? ticked;
  const written = quoted ?? unquoted ?? '';
  // In "set `API_KEY=` first", the quote after the sign closes the name and opens no value.
  if (/^["'`]$/.test(lead) && whole.charAt(end.length + separator.length) === lead && !separator.includes(lead))
    if (/^[\s,.;:)+]/.test(written)) return null;
  const isLine =
    /(?:^|\n)[ \t-]*$/.test(before.slice(0, before.length - stem.length)) &&
    /^[\r\n]?$/.test(match.input.charAt(match.index + whole.length)) &&
    (separator === ': '
      ? !/^[A-Z][a-z]/.test(name)
      : !/[a-z]/.test(name) || (separator === ' = ' && /password$/.test(name)));
  const unquotedForm = (separator === '=' || isLine) && !/[,;)]$/.test(written) ? 'setting' : 'bare';
  const form = isEnvironment
    ? 'environment'
    : isParameter
      ? 'parameter'
      : quoted === undefined
        ? unquotedForm
        : 'quoted';
  const stop =
    form === 'parameter' ? /[&;]|\\n/ : form === 'environment' ? /\\n|[,;)]$|(?<!\.)\.$/ : /\\n|[,;.)}]{1,4}$/;
  const value = quoted === undefined ? (written.split(stop, 1)[0] ?? '') : written.replace(/\\$/, '');
  if (!holdsSecret(name, value, form)) return null;
  const start = match.index + whole.length - written.length - (quoted === undefined ? 0 : 1);
  return [start, start + value.length];
}

/** Secrets that only the words before them give away. */
export function assignmentRules(): RuleGroup {
  const separator = String.raw`(?:\\?["'])?\]?\*{0,2}(?:[ \t]{0,20}(?::=|=>|: ?(?:string|str) ?=|=(?!=)|:(?!:))\*{0,2}[ \t]{0,20})`;
  const rules = [
    {
      pattern: new RegExp(String.raw`((?:${KEYWORD})(?:[_-]\w{1,30}|\d{1,2}|value)?)(${separator})(?:${VALUE})`, 'gi'),
      secret: assignment,
    },
    {
      pattern: /bearer[ \t]{1,5}([\w.~+/=-]{7,}[\w=])/gi,
      secret: lastGroup((value) => value.length >= 32 || !(isWords(value) || TECHNICAL.test(value))),
    },
    {
      pattern:
        /(?:authorization\\?["']?[:=] {0,5}\\?["']?(?:(?:basic|token|apikey|bearer) {1,5}([\w.~+/=:-]{6,})|([\w+/=.-]{20,}))|cookie: {0,5}([\w.-]{1,100}=(?:[^\s"'`]|(?<=;) ){8,4000}))/gi,
      secret: lastGroup((value) => !/^[a-z]{1,15}\.?$|^[A-Za-z_.]+\.[A-Za-z_]+$|^base64$/.test(value.slice(0, 200))),
    },
    {
      pattern:
        /\b(?:password|passphrase|secret|(?:api|access|auth|my) (?:token|key)) is:? ["'`]?([^\s"'`]{5,500}[^\s"'`.,])/gi,
      secret: lastGroup(isWritten),
    },
  ];
  return { hint: new RegExp(`${KEYWORD}|bearer|cookie`, 'i'), rules };
}

function isWords(value: string): boolean {
  return /^[A-Za-z_./-]+$/.test(value) && !looksRandom(value);
}
