import { paint, plain } from './output.ts';
import { widthOf } from './table.ts';

const LABEL_WIDTH = 11;

/** The columns left for text beside a label. */
export function textWidth(): number {
  return Math.max(40, Math.min(process.stdout.columns || 100, 110) - LABEL_WIDTH - 1);
}

/** Recorded text as lines that fit beside a label. Past `most` lines, the last says how much is left out. */
export function wrapped(text: string, most = Number.POSITIVE_INFINITY): string[] {
  const width = textWidth();
  const lines: string[] = [];
  for (const paragraph of plain(text).split('\n')) {
    let used = width;
    for (const word of paragraph.match(new RegExp(`\\S{1,${width}}`, 'gu')) ?? []) {
      const fits = used + 1 + widthOf(word) <= width;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      used = (fits ? used + 1 : 0) + widthOf(word);
    }
  }
  if (lines.length <= most + 1) return lines;
  return [...lines.slice(0, most), paint('dim', `… ${lines.length - most} more lines`)];
}

/** Lines beside a label. Nothing where there are none. */
export function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, i) => (i === 0 ? paint('bold', label.padEnd(LABEL_WIDTH)) : ' '.repeat(LABEL_WIDTH)) + line);
}

/** A record's time, to the minute. */
export function minuteOf(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

const MOST_LISTED = 6;

/** The first few lines of a list, and how many more there are. */
export function shortened(lines: string[], full: boolean): string[] {
  if (full || lines.length <= MOST_LISTED + 1) return lines;
  return [...lines.slice(0, MOST_LISTED), paint('dim', `… and ${lines.length - MOST_LISTED} more; --full lists them`)];
}
