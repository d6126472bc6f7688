import type { ArtifactType, Mention } from '../records/index.ts';
import type { Block } from './blocks.ts';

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
  /** The innermost part that the block lies in. */
  enclosing: Opening | null;
  /** What the block opens in plain Markdown, where an id starts it. */
  plain(): Opening | null;
  previous: Block | undefined;
  next: Block | undefined;
}

/** How a convention's documents are read. */
export interface Reader {
  /** Stored with each document, so it never changes. */
  name: string;
  /** The text without what the convention says to skip. It keeps its line numbers. */
  visible: ((text: string) => string) | null;
  /** Its items are tied to files by tags alone, so a path in their prose is no link. */
  tagsOnly: boolean;
  opening(block: Block, around: Surroundings): Opening | null;
  /** Of the ids that a part mentions, those that it cites. With null, a requirement cites none and other parts all. */
  cited: ((ids: Mention[], part: { type: ArtifactType; blocks: readonly Block[] }) => Mention[] | null) | null;
}

/** One way of writing requirements and plans, with all that the rest of the product must know of it. */
export interface Convention extends Reader {
  /** What people call it. */
  label: string;
  /** Its folders at the top of a checkout. Features there are read even if git ignores them. */
  homes: readonly string[];
  /** Matches a feature's folder in a path, with the feature's name as its group. */
  featureFolder: RegExp | null;
  /** The pattern of an id that names a feature. */
  featureId: string | null;
  /** Matches a branch that is named after its feature. */
  featureBranch: RegExp | null;
  /** A document's type, where the usual words of its path would give another. The path is in lower case. */
  documentType: ((path: string) => ArtifactType | null) | null;
  recognises(path: string, text: string): boolean;
}
