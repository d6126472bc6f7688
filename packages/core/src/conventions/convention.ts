import type { ArtifactType, Mark, Mention } from '../records/index.ts';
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
  /** Its number starts again in each document. */
  local?: true;
  /** What else people call it. */
  names?: string[];
  /** The names of the requirements that it restates. */
  above?: string[];
}

export interface Surroundings {
  path: string;
  /** The document's type. */
  type: ArtifactType;
  /** The innermost part that the block lies in. */
  enclosing: Opening | null;
  /** What the block opens in plain Markdown, where an id starts it. */
  plain(): Opening | null;
  /** The headings that it lies under, outermost first. */
  headings: readonly Block[];
  previous: Block | undefined;
  next: Block | undefined;
}

/** A part of a document, or with the type `other` what lies outside its parts. */
export interface Extent {
  path: string;
  type: ArtifactType;
  blocks: readonly Block[];
}

/** How a convention's documents are read. */
export interface Reader {
  /** Stored with each document, so it never changes. */
  name: string;
  /** The text as Markdown, without what the convention says to skip. It keeps its line numbers. */
  visible: ((text: string) => string) | null;
  opening(block: Block, around: Surroundings): Opening | null;
  /** Of the ids in an extent, those that it cites. With null, a requirement cites none and other parts all. */
  cited: ((ids: Mention[], extent: Extent) => Mention[] | null) | null;
  /** Whether the paths in a part are files that it asks for. With null they always are. */
  namesFiles: ((part: Opening, path: string) => boolean | 'in lists') | null;
  /** What prompts, branches and commits call a document. */
  names: ((path: string) => string[]) | null;
  /** The names or paths of what a document carries out, surest first. `paths` are those that it opens with. */
  above: ((path: string, paths: readonly string[]) => string[]) | null;
}

/** One line of a file of data, as a part. */
export interface Entry extends Opening {
  line: number;
  /** In Markdown. */
  body: string;
  /** The key of the entry that it belongs to. */
  within: string | undefined;
  mark: Mark | undefined;
}

/** A text that may call a plan by its name. A commit speaks through its subject. */
export type Speaker = 'prompt' | 'branch' | 'commit';

/** One way of writing requirements and plans, with all that the rest of the product must know of it. */
export interface Convention extends Reader {
  /** What people call it. */
  label: string;
  /** Its folders at the top of a project. Its documents there are read even if git ignores them. */
  homes: readonly string[];
  /** Matches a feature's folder in a path, with the feature's name as its group. */
  featureFolder: RegExp | null;
  /** The pattern of an id that names a feature. */
  featureId: string | null;
  /** Matches a branch that is named after its feature. */
  featureBranch: RegExp | null;
  /** A document's type, where the usual words of its path would give another. The path is in lower case. */
  documentType: ((path: string) => ArtifactType | null) | null;
  /** The text is empty where only the path is known. */
  recognises(path: string, text: string): boolean;
  /** For a convention that keeps its items in a file of data, and not in Markdown. */
  data: { file: RegExp; entries(text: string): Entry[] } | null;
  /** The `names` that a text spells in this convention's words, such as "plan 14-04". */
  namesIn: ((text: string, speaker: Speaker) => string[]) | null;
  /** Matches a plan that notes work for later, so that writing it is not following it. */
  deferred: RegExp | null;
}
