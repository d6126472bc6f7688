/** A value is judged by its start, which bounds the work. */
const JUDGED = 200;
const PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** Names of algorithms, types and products that have digits in them. */
const TECHNICAL_PART =
  /sha-?\d{1,3}|md5|(?:base|utf|aes|rsa|u?int|float|[hrep]s)-?\d{1,4}|[bp](?:32|64|256|384|521)|secp\d{3}[kr]1|(?:ed|x|curve)25519|(?:argon|pbkdf|oauth|web|http|ipv|libp|log|ec)[2-6]|x509|pkcs\d+|[ep]2[ep]|k8s|i18n|2fa/gi;
const UNSAYABLE = /^[^aeiouy]+$|[^aeiouy]{5}|^[^aeiouy]{4}|q[^ul]|[jqvz][^aeiouy]|[^aeioubdn][jx]/i;

export const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

export function hasTechnicalPart(value: string): boolean {
  return value.search(TECHNICAL_PART) >= 0;
}

function isWord(part: string): boolean {
  return part.length >= 3
    ? /\D/.test(part) && !UNSAYABLE.test(part)
    : /^(?:I[sndf]|No|O[nfrp]|To|By|A[st]|Up)$/.test(part);
}

/** Whether a value that is named as a secret looks generated rather than written. */
export function looksRandom(value: string): boolean {
  const start = value.slice(0, JUDGED);
  if (start.length < 16 || /\s/.test(start)) return false;
  const changes = start.match(/[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g) ?? [];
  return changes.length >= 3 || (/[A-Za-z\d]{16}/.test(start) && /\d{3}/.test(start));
}

/**
 * The stricter test, for a value that only stands near a telling word. A name from code is made of words, and a
 * generated value breaks into crumbs wherever its case changes or a digit comes.
 */
export function looksGenerated(value: string): boolean {
  const start = value.slice(0, JUDGED).replace(TECHNICAL_PART, '-word-');
  const parts = start.match(PART) ?? [];
  const letters = parts.join('').length;
  const inWords = parts.filter(isWord).join('').length;
  // A break at a hyphen or a dot is how people write names, dates and versions.
  const breaks = parts.length - (start.match(/[A-Za-z\d]+/g)?.length ?? 0);
  return letters >= 10 && breaks >= 4 && breaks * 5 >= letters && inWords <= letters * (letters < 20 ? 0.5 : 0.65);
}

/** Whether a value looks like what a person chooses for a password: `Autumn2031!`, `c0rr3ctH0rse`. */
export function looksChosen(value: string): boolean {
  if (value.length < 8 || value.length > 64 || !/[A-Za-z]/.test(value)) return false;
  if (/@[\w-]+\.[a-z]|@[v^~]?\d+(?:\.|$)|^[@#$%&*]|^[a-z][\w./-]*#L?\d+$|\$\{|%[\dA-F]{2}|&&/.test(value)) return false;
  // A regular expression, a glob or a path.
  if (/\.[*+]|\*\.|\*\/|\/\*|^\^|[a-z]{2}\/[a-z]/.test(value)) return false;
  const plain = value.replace(TECHNICAL_PART, '-');
  if (!/\d/.test(plain)) return false;
  return (
    /[!@#$%^&*]/.test(plain) || (!/[./]/.test(plain) && (plain.match(/[A-Za-z]\d+(?=[A-Za-z])/g)?.length ?? 0) >= 2)
  );
}
