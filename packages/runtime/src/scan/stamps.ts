import { baseName, folderOf } from '@throughline/core/paths';

/** By folder, its files' names and stamps in turn. No name holds a slash, so slashes part them. */
export type PackedStamps = Record<string, string>;

const joinPath = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

/** Each file's stamp, by its path. A folder is unpacked only when it is asked about, so a small change costs little. */
export class Stamps {
  readonly #packed: Map<string, string>;
  readonly #open = new Map<string, Map<string, string>>();

  /** The first release kept a list of paths and stamps. */
  constructor(held: PackedStamps | [path: string, stamp: string][] = {}) {
    this.#packed = new Map(Array.isArray(held) ? [] : Object.entries(held));
    if (Array.isArray(held)) for (const [path, stamp] of held) this.set(path, stamp);
  }

  get(path: string): string | undefined {
    return this.#folder(folderOf(path)).get(baseName(path));
  }

  has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  set(path: string, stamp: string): void {
    this.#folder(folderOf(path)).set(baseName(path), stamp);
  }

  delete(path: string): void {
    this.#folder(folderOf(path)).delete(baseName(path));
  }

  pathsIn(folder: string): string[] {
    return [...this.#folder(folder).keys()].map((name) => joinPath(folder, name));
  }

  *paths(): Generator<string> {
    for (const folder of this.#folders()) yield* this.pathsIn(folder);
  }

  /** The paths that only one of the two has, or whose stamps differ. */
  differences(other: Stamps): string[] {
    return [...new Set([...this.#folders(), ...other.#folders()])]
      .filter((folder) => this.#pack(folder) !== other.#pack(folder))
      .flatMap((folder) => [...new Set([...this.pathsIn(folder), ...other.pathsIn(folder)])])
      .filter((path) => this.get(path) !== other.get(path));
  }

  packed(): PackedStamps {
    return Object.fromEntries(
      this.#folders()
        .map((folder) => [folder, this.#pack(folder)])
        .filter(([, text]) => text),
    );
  }

  #folders(): string[] {
    return [...new Set([...this.#packed.keys(), ...this.#open.keys()])];
  }

  #pack(folder: string): string {
    const open = this.#open.get(folder);
    return open ? [...open].flat().join('/') : (this.#packed.get(folder) ?? '');
  }

  #folder(folder: string): Map<string, string> {
    let open = this.#open.get(folder);
    if (!open) {
      open = new Map();
      const parts = this.#packed.get(folder)?.split('/') ?? [];
      for (let i = 0; i < parts.length; i += 2) open.set(parts[i] ?? '', parts[i + 1] ?? '');
      this.#open.set(folder, open);
    }
    return open;
  }
}
