import { isPlaceholder, looksRandom, type Rule, type Span, tail } from './span.ts';

const KEYWORD = 'pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|keys?|_pat|auth|sig(?:nature)?|salt';
const NAMES_SECRET = new RegExp(KEYWORD, 'i');
const VALUE = String.raw`\\"([^"\n]{0,4000})"|"((?:[^"\\\n]|\\.){0,4000})"|'([^'\n]{0,4000})'|${'`'}([^${'`'}\n]{0,4000})${'`'}|["']?([^\s"'${'`'}]{1,4000})`;

const PASSWORD = /pass(?:word|wd|phrase)|(?:^|^db|[_.-])pass(?:$|_)|[_.-]pwd$|^[Pp]wd$/i;
const SECRET =
  /secret|token(?!s|iz)|credential|(?:api|access|private|account|signing|encryption|master|license|auth|app|service(?:_role)?)[_.-]?key/i;
/** The name is about a secret, and doesn't hold one. */
const ABOUT =
  /[_.-](?:ur[il]|endpoint|path|file|dir|name|type|kind|id|count|length|len|size|limit|max|min|ttl|expir[a-z]*|lifetime|timeout|header|field|label|prefix|pattern|regex|env|var|enabled|required|policy|rounds|budget|usage|error|hint|placeholder|store|mode|provider|source|backend|format)s?$|public|publishable|(?:cache|idempotency|primary|foreign|partition|sort)[_.-]?key|^(?:OLD)?PWD$/i;
const HARMLESS =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|str|required|optional|password|include|omit|same-origin|\d{1,3})$/i;
/** A call, an index, a member or a type, in the way of source code. */
const EXPRESSION = /^(?:[&*!]?[A-Za-z_$][\w$]*(?:[([<]|\??\.[A-Za-z_][a-zA-Z_]*(?:$|[.([,;)!])|::|->)|[([{=>])/;
/** After `NAME=`, a dot or a bracket is as likely to be in a password, so only plain code counts as code. */
const LOOKUP =
  /^(?:[\w.]*[([{][\w.,]*[)\]}]*$|[a-z_.]*\b(?:env|environ|settings|config|secrets|self|this|args)\.|[a-z_.]+\.[A-Z_]+$|[=>])/;
/** Names and sizes with a digit in them: `sha256`, `Uint8Array`, `32-byte`. */
const TECHNICAL =
  /^(?:(?:sha|md|base|utf|aes|rsa|argon|bcrypt|pbkdf|oauth|uint|ed|[her]s)-?\d{1,5}(?:\.\d|-?[a-z]*)|\d{1,4}-[a-z]+)$/i;

/** `setting` is `name=value` or a line of YAML, in which a plain word is the value itself and no variable. */
type Form = 'environment' | 'quoted' | 'parameter' | 'setting' | 'bare';

function holdsSecret(name: string, value: string, form: Form): boolean {
  // Test runners print `PASS: name`, and people write "all checks pass: …".
  if (
    /^pass$/i.test(name) &&
    form !== 'environment' &&
    form !== 'parameter' &&
    (name === 'PASS' || /[\s_]/.test(value) || !/\d/.test(value))
  )
    return false;
  if (isPlaceholder(value) || HARMLESS.test(value) || ABOUT.test(name)) return false;
  const start = value.slice(0, 200);
  if (form === 'environment' ? LOOKUP.test(start) : form !== 'quoted' && EXPRESSION.test(start)) return false;
  if ((form === 'bare' || form === 'setting') && TECHNICAL.test(start)) return false;
  const isPassword = PASSWORD.test(name);
  if (!isPassword && !SECRET.test(name)) {
    // Any map has keys, and an id or a digest is the usual one.
    const named = form === 'environment' || form === 'parameter';
    if (form === 'environment' && /_KEY\d*$/.test(name) && /^(?=.*\d)(?=.*[a-z])[a-z\d]{8,}$/i.test(start)) return true;
    const telling = named ? /(?:^|[_-])(?:keys?|pat|auth|sig|signature|salt)\d*$/i : /^auth$|key[_-]data$/i;
    return telling.test(name) && looksRandom(value);
  }
  if (form === 'environment' || form === 'parameter' || looksRandom(value)) return true;
  if (form === 'setting' && (/passw(?:or)?d$/i.test(name) || !/[a-z]/.test(name)) && /^[a-z]{6,}$/.test(value))
    return !NAMES_SECRET.test(value) || /^[a-z]+secret$/.test(value);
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
    (separator === ': ' ? !/^[A-Z][a-z]/.test(name) : !/[a-z]/.test(name));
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
        /--(?:[a-z-]{1,20}-)?(?:password|token|secret|api-key) ["']?([^\s"'`-][^\s"'`]*)|\b(?:password|passphrase|secret|(?:api|access|auth|my) (?:token|key)) is:? ["'`]?([^\s"'`]{5,500}[^\s"'`.,])/gi,
      secret: lastGroup(
        (value) =>
          value.length >= 6 &&
          /[A-Za-z]/.test(value) &&
          /\d/.test(value) &&
          !EXPRESSION.test(value.slice(0, 200)) &&
          !TECHNICAL.test(value),
      ),
    },
    {
      pattern: /(?:password|secret|token|key)(?: is:?)? ["'`]?([\w+/=-]{20,500})/gi,
      secret: lastGroup(isUnmistakable),
    },
    {
      pattern: /<(?:password|passphrase|(?:client_?)?secret|api_?key)>([^\s<]{1,500})(?=<\/)/gi,
      secret: lastGroup(() => true),
    },
    {
      pattern:
        /\bcurl [^\n|]{0,300}?(?:-u|--user) ?["']?[^\s:"']{1,100}:([^\s"']+)|\b(?:mysql\w{0,5} (?:[^\n|;&]{0,200}? )?-p|sshpass -p ?|docker login (?:[^\n|;&]{0,200}? )?-p |redis-cli (?:[^\n|;&]{0,200}? )?-a )["']?([^\s"']+)/g,
      secret: lastGroup(() => true),
    },
  ];
}

/** Generated, and neither a commit id, a UUID, a path nor a long name from code. */
function isUnmistakable(value: string): boolean {
  if (/^[a-f\d]{32}$/.test(value)) return true;
  const flips = value.match(/[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g) ?? [];
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && flips.length * 6 >= value.length;
}

function isWords(value: string): boolean {
  return /^[A-Za-z_./-]+$/.test(value) && !looksRandom(value);
}
