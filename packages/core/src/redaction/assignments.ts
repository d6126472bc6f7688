import { isPlaceholder, looksRandom, type Rule, type Span, tail } from './span.ts';

const KEYWORD = 'pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|key|auth|sig(?:nature)?|salt';
const NAMES_SECRET = new RegExp(KEYWORD, 'i');
const VALUE = String.raw`\\?"([^"\n]{0,4000})"|'([^'\n]{0,4000})'|${'`'}([^${'`'}\n]{0,4000})${'`'}|["']?([^\s"'${'`'}]{1,4000})`;

const PASSWORD = /pass(?:word|wd|phrase)|(?:^|[_.-])pass(?:$|_)|[_.-]pwd$|^[Pp]wd$/i;
const SECRET =
  /secret|token(?!s|iz)|credential|(?:api|access|private|account|signing|encryption|master|license|auth|app|service(?:_role)?)[_.-]?key/i;
/** The name is about a secret, and doesn't hold one. */
const ABOUT =
  /[_.-](?:ur[il]|endpoint|path|file|dir|name|type|kind|id|count|length|len|size|limit|max|min|ttl|expir[a-z]*|lifetime|timeout|header|field|label|prefix|pattern|regex|env|var|enabled|required|policy|rounds|budget|usage|error|hint|placeholder|store|mode|provider|source|backend|format)s?$|public|publishable|^(?:OLD)?PWD$/i;
const HARMLESS =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|str|required|optional|password|include|omit|same-origin|\d{1,3})$/i;
/** A call, an index, a member or a type, in the way of source code. */
const EXPRESSION = /^(?:[&*!]?[A-Za-z_$][\w$]*(?:[([<]|\??\.[A-Za-z_][a-zA-Z_]*(?:$|[.([,;)!])|::|->)|[([{=>])/;

type Form = 'environment' | 'quoted' | 'parameter' | 'bare';

function holdsSecret(name: string, value: string, form: Form): boolean {
  // Test runners print `PASS: name`, and people write "all checks pass: …".
  if (/^pass$/i.test(name) && (form === 'bare' || form === 'quoted') && (name === 'PASS' || !/\d/.test(value)))
    return false;
  if (isPlaceholder(value) || HARMLESS.test(value) || ABOUT.test(name)) return false;
  if (form !== 'quoted' && EXPRESSION.test(value.slice(0, 200)) && !(form === 'environment' && looksRandom(value)))
    return false;
  const isPassword = PASSWORD.test(name);
  if (!isPassword && !SECRET.test(name)) {
    // Any map has keys, and an id or a digest is the usual one.
    const named = form === 'environment' || form === 'parameter';
    return named && /(?:^|[_-])(?:key|auth|sig|signature|salt)$/i.test(name) && looksRandom(value);
  }
  if (form === 'environment' || form === 'parameter' || looksRandom(value)) return true;
  if (form === 'quoted' && isPassword) return !/password/i.test(value) || /\d/.test(value);
  if (form === 'quoted')
    return (
      value.length >= 8 && !/\s/.test(value) && (/\d/.test(value) || !/token$/i.test(name)) && !/^[A-Z_]+$/.test(value)
    );
  return value.length >= (isPassword ? 6 : 10) && /[A-Za-z]/.test(value) && /\d|\w[!@#%^]/.test(value);
}

/** Whether a field of a JSON object holds a secret, going by its name. */
export function isSecretField(name: string, value: string): boolean {
  return NAMES_SECRET.test(name) && holdsSecret(name.slice(-80), value, 'quoted');
}

function assignment(match: RegExpExecArray): Span | null {
  const [whole, end = '', separator = '', double, single, ticked, unquoted] = match;
  const before = match.input.slice(Math.max(0, match.index - 60), match.index);
  const stem = /(?:\\[nrt])?([\w.-]*)$/.exec(before)?.[1] ?? '';
  const name = stem + end;
  const lead = before.charAt(before.length - stem.length - 1);
  const isEnvironment = separator === '=' && !/[a-z]/.test(name);
  const isParameter = separator === '=' && (name.startsWith('-') || /[?&;]/.test(lead));
  const quoted = double ?? single ?? ticked;
  const form = isEnvironment ? 'environment' : isParameter ? 'parameter' : quoted === undefined ? 'bare' : 'quoted';
  const written = quoted ?? unquoted ?? '';
  const stop = form === 'parameter' ? /[&;]|\\n/ : form === 'environment' ? /\\n|[,;.)]$/ : /\\n|[,;.)}]{1,4}$/;
  const value = quoted === undefined ? (written.split(stop, 1)[0] ?? '') : written.replace(/\\$/, '');
  if (!holdsSecret(name, value, form)) return null;
  const start = match.index + whole.length - written.length - (quoted === undefined ? 0 : 1);
  return [start, start + value.length];
}

function lastGroup(isSecret: (value: string) => boolean): Rule['secret'] {
  return (match) => {
    const value = match.findLast((group) => group !== undefined) ?? '';
    return !isPlaceholder(value) && isSecret(value) ? tail(match, value) : null;
  };
}

/** What each of these rules' matches holds. */
export const ASSIGNMENT_HINT = new RegExp(`${KEYWORD}|bearer|cookie|curl|mysql|docker login|redis-cli`, 'i');

/** Secrets that only the words before them give away. */
export function assignmentRules(): Rule[] {
  const separator = String.raw`(?:\\?["'])?\]?\*{0,2}(?:[ \t]{0,20}(?::=|=>|: ?(?:string|str) ?=|=(?!=)|:(?!:))\*{0,2}[ \t]{0,20})`;
  return [
    {
      pattern: new RegExp(String.raw`((?:${KEYWORD})(?:[_-]\w{1,30})?)(${separator})(?:${VALUE})`, 'gi'),
      secret: assignment,
    },
    {
      pattern: /bearer[ \t]{1,5}([\w.~+/=-]{7,}[\w=])/gi,
      secret: lastGroup((value) => value.length >= 32 || !isWords(value)),
    },
    {
      pattern:
        /(?:authorization\\?["']?[:=] {0,5}\\?["']?(?:(?:basic|token|apikey|bearer) {1,5}([\w.~+/=:-]{6,})|([\w+/=.-]{20,}))|cookie: {0,5}([\w.-]{1,100}=[^\n"'`]{8,}))/gi,
      secret: lastGroup((value) => !/^[a-z]{1,15}\.?$|^[A-Za-z_.]+\.[A-Za-z_]+$/.test(value.slice(0, 200))),
    },
    {
      pattern:
        /--(?:[a-z-]{1,20}-)?(?:password|token|secret|api-key) ["']?([^\s"'`-][^\s"'`]*)|\b(?:password|passphrase|secret|token|key) is:? ["'`]?([^\s"'`]{5,500}[^\s"'`.,])/gi,
      secret: lastGroup(
        (value) =>
          value.length >= 6 && /[A-Za-z]/.test(value) && /\d/.test(value) && !EXPRESSION.test(value.slice(0, 200)),
      ),
    },
    {
      pattern:
        /\bcurl [^\n]{0,300}?(?:-u|--user) ?["']?[^\s:"']{1,100}:([^\s"']+)|\b(?:mysql\w{0,5} (?:[^\n|;&]{0,200}? )?-p|sshpass -p ?|(?:docker login|redis-cli) (?:[^\n|;&]{0,200}? )?-[pa] )["']?([^\s"']+)/g,
      secret: lastGroup(() => true),
    },
  ];
}

function isWords(value: string): boolean {
  return /^[A-Za-z_./-]+$/.test(value) && !looksRandom(value);
}
