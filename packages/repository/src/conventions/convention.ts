import type { IdRules } from '@throughline/core/citations';
import type { ArtifactType, Mention } from '@throughline/core/records';
import type { Block } from './markdown.ts';

/** The start of a requirement, a task or a design item. */
export interface Opening {
  key: string;
  type: ArtifactType;
  /** The words after the id. */
  title: string;
  section?: true;
  /** It ends at the next heading of any level. */
  flat?: boolean;
}

export interface Surroundings {
  /** The document's type. */
  type: ArtifactType;
  rules: IdRules;
  /** The innermost part that the block lies in. */
  enclosing: Opening | null;
  /** It lies under a heading such as `Requirements` or `User stories`. */
  listed: boolean;
  /** Whether a document with a better claim defines such an id, so that this one can only be citing it. */
  isDefinedElsewhere(id: string): boolean;
  previous: Block | undefined;
  next: Block | undefined;
}

/** One way of writing requirements and plans in Markdown. */
export interface Convention {
  name: string;
  recognises(path: string, text: string): boolean;
  /** The text without what the convention says to skip. It keeps its line numbers. */
  visible?(text: string): string;
  /** Its items are tied to files by tags alone, so a path in their prose is no link. */
  tagsOnly?: true;
  opening(block: Block, around: Surroundings): Opening | null;
  /** Of the ids that a part mentions, those that it cites. By default a requirement cites none and other parts all. */
  cited?(ids: Mention[], part: { type: ArtifactType; blocks: readonly Block[] }): Mention[] | null;
}
