import { looksRandom } from './randomness.ts';
import { isPlaceholder } from './span.ts';

export const KEYWORD = 'pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|keys?|_pat|auth|sig(?:nature)?|salt';
const NAMES_SECRET = new RegExp(KEYWORD, 'i');
const PASSWORD = /pass(?:word|wd|phrase)|(?:^|^db|[_.-])pass(?:$|_)|[_.-]pwd$|^[Pp]wd$/i;
const SECRET =
  /secret|token(?!s|iz)|credential|(?:api|access|private|account|signing|encryption|master|license|auth|app|service(?:_role)?)[_.-]?key/i;
/** The name is about a secret, and doesn't hold one. */
const ABOUT =
  /[_.-](?:ur[il]|endpoint|path|file|dir|name|type|kind|id|count|length|len|size|limit|max|min|ttl|expir[a-z]*|lifetime|timeout|header|field|label|prefix|pattern|regex|env|var|enabled|required|policy|rounds|budget|usage|error|hint|placeholder|store|mode|provider|source|backend|format)s?$|public|publishable|(?:cache|idempotency|primary|foreign|partition|sort)[_.-]?key/i;
const HARMLESS =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|str|required|optional|password|include|omit|same-origin|\d{1,3})$/i;
/** A call, an index, a member or a type, in the way of source code. */
const EXPRESSION = /^(?:[&*!]?[A-Za-z_$][\w$]*(?:[([<]|\??\.[A-Za-z_][a-zA-Z_]*(?:$|[.([,;)!])|::|->)|[([{=>])/;
/** After `NAME=`, a dot or a bracket is as likely to be in a password, so only plain code counts as code. */
const LOOKUP =
  /^(?:[\w.]*[([{][\w.,]*[)\]}]*$|[a-z_.]*\b(?:env|environ|settings|config|secrets|self|this|args)\.|[a-z_.]+\.[A-Z_]+$|[=>])/;
/** Names and sizes with a digit in them: `sha256`, `Uint8Array`, `32-byte`. */
export const TECHNICAL =
  /^(?:(?:sha|md|base|utf|aes|rsa|argon|bcrypt|pbkdf|oauth|uint|ed|[her]s)-?\d{1,5}(?:\.\d|-?[a-z]*)|\d{1,4}-[a-z]+)$/i;

/** A word or a number. A variable's name would more likely be short, or made of several words. */
const PLAIN = /^(?:[A-Za-z][a-z]{5,}|\d{6,})$/;

/** `setting` is `name=value` or a line of YAML, in which a plain word is the value itself and no variable. */
type Form = 'environment' | 'quoted' | 'parameter' | 'setting' | 'bare';

/** Whether a name and the value that it is given make a secret. */
export function holdsSecret(name: string, value: string, form: Form): boolean {
  // Test runners print `PASS: name`, and people write "all checks pass: …".
  if (
    /^pass$/i.test(name) &&
    form !== 'environment' &&
    form !== 'parameter' &&
    (name === 'PASS' || /[\s_]/.test(value) || !/\d/.test(value))
  )
    return false;
  if (isPlaceholder(value) || HARMLESS.test(value) || ABOUT.test(name)) return false;
  // The shell's folder, unless it is a quoted field that holds no path.
  if (/^(?:OLD)?PWD$/i.test(name) && (name !== 'pwd' || form !== 'quoted' || /[/\\]/.test(value))) return false;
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
  const isPlain = /passw(?:or)?d$/i.test(name) ? PLAIN.test(value) : !/[a-z]/.test(name) && /^[a-z]{6,}$/.test(value);
  if (form === 'setting' && isPlain) return !NAMES_SECRET.test(value) || /^[a-z]+secret$/.test(value);
  if (form === 'quoted' && isPassword) return !/password/i.test(value) || /\d/.test(value);
  if (form === 'quoted')
    return (
      value.length >= 8 && !/\s/.test(value) && (/\d/.test(value) || !/token$/i.test(name)) && !/^[A-Z_]+$/.test(value)
    );
  return value.length >= (isPassword ? 6 : 10) && /[A-Za-z]/.test(value) && /\d|\w[!@#%^]/.test(value);
}

/** A value as a person would type it, rather than a word of a sentence about the option. */
export function isWritten(value: string): boolean {
  const start = value.slice(0, 200);
  return (
    value.length >= 6 && /[A-Za-z]/.test(start) && /\d/.test(start) && !EXPRESSION.test(start) && !TECHNICAL.test(start)
  );
}

/** Whether a field of a JSON object holds a secret, going by its name. */
export function isSecretField(name: string, value: string): boolean {
  return NAMES_SECRET.test(name) && holdsSecret(name.slice(-80), value, 'quoted');
}

const NAME_FIELD = /^(?:parameter_?|option_?)?(?:name|key)$/i;
const VALUE_FIELD = /^(?:parameter_?|string_?)?(?:value|val|default)$/i;

/**
 * The name that a member of an object or a list goes by, for `isSecretField`. In `{ name, value }` that is the other
 * field, and in a command's arguments or a header's pair the item before. `outer` is the name of the whole.
 */
export function memberName(whole: object, member: string | number, outer?: string): string | undefined {
  if (Array.isArray(whole)) {
    const previous: unknown = whole[Number(member) - 1];
    const names =
      typeof previous === 'string' && (whole.length === 2 ? /^[\w-]{1,80}$/ : /^--[\w-]{1,80}$/).test(previous);
    return names && NAMES_SECRET.test(previous) ? previous : outer;
  }
  if (!VALUE_FIELD.test(String(member))) return String(member);
  const name = Object.entries(whole).find(([key, text]) => NAME_FIELD.test(key) && typeof text === 'string');
  return name?.[1] ?? outer;
}
