import { canonicalJson, type Json, sha256 } from '@throughline/core/records';

/** Why a line or a file can't be read. It becomes a finding, and the rest is still read. */
export class Unreadable extends Error {}

/** What `read` gives, or the cause that it refuses with. */
export function attempt<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    if (error instanceof RangeError) return new Unreadable('It is nested too deeply.');
    throw error;
  }
}

export function parseJson(text: string): Json {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // The parser's own message quotes the input, and differs between versions of Node.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const near =
      position && text.trim().includes('\n')
        ? ` near line ${text.trim().slice(0, Number(position)).split('\n').length}`
        : '';
    throw new Unreadable(text.trim() === '' ? 'It is empty.' : `It is not valid JSON${near}.`);
  }
}

/** One JSON value, or a list where the file holds one value on each line. A model may leave a Markdown fence around it. */
export function parseJsonOrLines(written: string): Json {
  const text = written.trimEnd().replace(/^(\s{0,9})```[a-z]{0,5}(\n.*)```$/is, '$1$2');
  const whole = attempt(() => parseJson(text));
  if (!(whole instanceof Unreadable)) return whole;
  const lines = attempt(() => text.trim().split(/\n\s*/).map(parseJson));
  if (lines instanceof Unreadable) throw whole;
  return lines;
}

export function digestOf(value: Json): string {
  return sha256(canonicalJson(value)).slice(0, 32);
}
