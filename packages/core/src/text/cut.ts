const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Stores read a lone surrogate back as U+FFFD, so it must become that before it is hashed. */
export function wellFormed(text: string): string {
  return text.replace(LONE_SURROGATE, '\uFFFD');
}

/** The first `count` code points. */
function leading(text: string, count: number): string {
  let end = 0;
  for (let taken = 0; taken < count && end < text.length; taken++) end += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  return text.slice(0, end);
}

/** At most `max` code points, the last of which say that the text was cut and how long it was. */
export function cutVisibly(text: string, max: number): string {
  if (text.length <= max || leading(text, max).length === text.length) return text;
  const note = `… [cut from ${text.length} characters]`;
  const mark = note.length * 2 <= max ? note : '…';
  return leading(text, max - mark.length) + mark;
}

/** One line of at most `max` code points, cut at a word where it can be. */
export function gist(text: string, max = 80): string {
  const line = text
    .trimStart()
    .slice(0, max * 20)
    .replace(/^#{1,6}\s+/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (leading(line, max).length === line.length) return line;
  const start = leading(line, max - 1);
  const space = start.lastIndexOf(' ');
  return `${space > max * 0.6 ? start.slice(0, space) : start}…`;
}

/** "1 step", "2,000 steps". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}

/** Orders text by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
