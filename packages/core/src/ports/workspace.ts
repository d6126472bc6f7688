/** A checkout on this disk. Paths are relative to its root, with forward slashes. */
export interface Workspace {
  readonly root: string;
  /** The file's text, or null where there is no such file inside the checkout. */
  read(path: string): Promise<string | null>;
}
