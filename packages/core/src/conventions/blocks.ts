/** A run of lines that reads as one thing. An `item` is the first paragraph of a list item. */
export interface Block {
  kind: 'heading' | 'item' | 'paragraph' | 'row' | 'fence';
  /** Without its list or heading marker. It keeps its line breaks. */
  text: string;
  line: number;
  /** A heading's level. For any other block, how many lists it lies in. */
  depth: number;
  /** An ordered item's number: as written, unless that fails to count up, as in a list of `1.`s. */
  number?: string;
}

const CHECKBOX = /^\[[ xX~/-]\]\\?\*?\s+/;

export function withoutCheckbox(text: string): string {
  return text.replace(CHECKBOX, '');
}

/** Only the line breaks, so that what follows keeps its line numbers. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** The lines of prose, without their indentation. */
export function linesOf(blocks: readonly Block[]): { text: string; line: number; block: number }[] {
  return blocks
    .filter(({ kind }) => kind !== 'fence')
    .flatMap(({ text, line }) =>
      text.split('\n').map((each, i) => ({ text: each.trim(), line: line + i, block: line })),
    );
}
