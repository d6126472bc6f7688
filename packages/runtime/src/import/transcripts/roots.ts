import { PROFILES } from '@throughline/agents/clients';
import { joinPath, type Locate, rootedAt, type Step } from '@throughline/agents/steps';
import { baseName, folderOf, isAbsolutePath } from '@throughline/core/paths';
import { throughLinks } from './links.ts';

/** What is known of the repository that a session is mapped onto. */
export interface Checkout {
  /** Its worktrees on this disk. */
  roots: readonly string[];
  files: ReadonlySet<string>;
  folders: ReadonlySet<string>;
  isOtherRepository(folder: string): boolean;
  throughLinks(path: string): string;
}

export function checkoutOf(
  roots: readonly string[],
  tracked: readonly string[],
  isOtherRepository: Checkout['isOtherRepository'],
): Checkout {
  const folders = new Set<string>();
  for (const path of tracked)
    for (let folder = folderOf(path); folder && !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  return { roots, files: new Set(tracked), folders, isOtherRepository, throughLinks: throughLinks(roots) };
}

const AGENT_FOLDERS = PROFILES.flatMap(({ homeFolders }) => homeFolders)
  .join('|')
  .replaceAll('.', '\\.');
/** Folders that agents pass through, and that are nobody's repository. */
const NO_PROJECT = new RegExp(
  `^(?:[a-z]:)?(?:|/root|/(?:Users|home)(?:/[^/]+)?|/(?:Users/[^/]+|home/[^/]+|root)/(?:${AGENT_FOLDERS})(?:/(?!worktrees/).*)?|(?:/private)?/(?:tmp|var)(?:/.*)?)$`,
);

function tidy(path: string): string {
  const segments: string[] = [];
  for (const segment of path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase()).split(/[/\\]/)) {
    if (segment === '..' && segments.length > 1) segments.pop();
    else if (segment !== '.' && (segment !== '' || segments.length === 0)) segments.push(segment);
  }
  return segments.join('/');
}

function holds(folder: string, path: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/');
}

/**
 * Works out where the repository was during one session: on another machine, in a clone or a worktree, or above the
 * subfolder that the agent started in. The evidence is which of the session's paths are files of the repository.
 */
export class SessionRoots {
  private readonly checkout: Checkout;
  private readonly roots: string[];
  private readonly written = new Set<string>();
  private readonly paths = new Set<string>();
  private readonly folders = new Set<string>();
  /** The root that the session started in. */
  private home: string | null = null;
  /** Whether the repository's files bear `home` out. Without that, every working folder is taken at its word. */
  private proven = false;
  private inRoots: Locate;

  constructor(checkout: Checkout) {
    this.checkout = checkout;
    this.roots = checkout.roots.map(tidy);
    this.inRoots = rootedAt(this.roots);
  }

  readonly locate: Locate = (path, cwd) => {
    const { checkout } = this;
    return this.inRoots(checkout.throughLinks(path), cwd && checkout.throughLinks(cwd));
  };

  /** Whether the session ran in one of this disk's worktrees. */
  get isLocal(): boolean {
    return this.checkout.roots.some((root) => tidy(root) === this.home);
  }

  /** Takes in the next steps. Roots are only ever added. */
  learn(steps: readonly Step[]): void {
    const isNew = (path: string): boolean => this.written.size < this.written.add(path).size;
    const known = this.paths.size + this.folders.size;
    for (const { cwd, calls } of steps) {
      if (cwd && isNew(cwd) && isAbsolutePath(cwd)) this.folders.add(tidy(this.checkout.throughLinks(cwd)));
      for (const call of calls) {
        const folder = call.cwd === null ? cwd : joinPath(cwd, call.cwd);
        for (const written of [...call.reads, ...call.targets, ...call.edits.map(({ path }) => path)]) {
          const path = joinPath(folder, written);
          if (isNew(path) && isAbsolutePath(path) && path.length < 1_000)
            this.paths.add(tidy(this.checkout.throughLinks(path)));
        }
      }
    }
    if (this.paths.size + this.folders.size === known) return;
    const fits = this.fits();
    this.home ??= this.findHome(fits);
    if (this.home === null) return;
    for (const root of [
      this.home,
      ...this.otherCheckouts(fits, this.home),
      ...(this.proven ? [] : this.workingFolders(this.home)),
    ])
      if (!this.roots.includes(root)) this.roots.push(root);
    this.inRoots = rootedAt(this.roots);
  }

  /** For each folder: how many paths lie below it, and how many of them would be the repository's if it were the root. */
  private fits(): Map<string, Fit> {
    const fits = new Map<string, Fit>();
    for (const path of this.paths) {
      for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
        const inside = path.slice(folder.length + 1);
        const fit = fits.get(folder) ?? { paths: 0, files: 0, deepFiles: 0, inFolders: 0 };
        fits.set(folder, fit);
        fit.paths++;
        if (this.checkout.files.has(inside)) {
          fit.files++;
          if (inside.includes('/')) fit.deepFiles++;
        } else if (this.checkout.folders.has(folderOf(inside))) fit.inFolders++;
      }
    }
    return fits;
  }

  private findHome(fits: Map<string, Fit>): string | null {
    const [start] = this.folders;
    const [path] = this.paths;
    const local = this.roots.find((root) =>
      start === undefined ? holds(root, path ?? '') : holds(root, start) || (holds(start, root) && fits.has(root)),
    );
    this.proven = true;
    if (local) return local;
    let best = start ?? null;
    let most = score(fits.get(start ?? ''));
    for (const [folder, fit] of fits) {
      const above = start === undefined || holds(folder, start);
      // One `README.md` in a subfolder doesn't make that the root.
      const below = start !== undefined && holds(start, folder) && fit.deepFiles > 0 && !fits.get(start)?.files;
      if ((above || below) && score(fit) > most) [best, most] = [folder, score(fit)];
    }
    this.proven = most > 0;
    return best ?? commonFolder([...this.paths].filter((each) => !NO_PROJECT.test(folderOf(each))));
  }

  /** The outermost working folders beside `home`. */
  private workingFolders(home: string): string[] {
    const folders = [...this.folders].filter((folder) => !holds(home, folder) && !NO_PROJECT.test(folder));
    return folders.filter(
      (folder) => !folders.some((other) => other !== folder && holds(other, folder) && !holds(other, home)),
    );
  }

  /** Clones and worktrees that the session also worked in. Another project may well have a `src/index.ts` too. */
  private otherCheckouts(fits: Map<string, Fit>, home: string): string[] {
    return [...fits].flatMap(([folder, fit]) => {
      if (this.roots.includes(folder) || holds(folder, home) || (fit.files + fit.inFolders) * 2 <= fit.paths) return [];
      // A vendored copy or an example inside the repository is no second checkout of it.
      const within = [home, ...this.roots].find((root) => holds(root, folder));
      if (within && (!this.folders.has(folder) || this.checkout.folders.has(folder.slice(within.length + 1))))
        return [];
      const [name, homeName] = [baseName(folder), baseName(home)];
      const namesake =
        name === homeName || (fit.deepFiles > 0 && (name.startsWith(homeName) || Boolean(within) || !this.proven));
      return (namesake || fit.deepFiles >= 2) && !this.checkout.isOtherRepository(folder) ? folder : [];
    });
  }
}

interface Fit {
  paths: number;
  files: number;
  deepFiles: number;
  inFolders: number;
}

function score(fit: Fit | undefined): number {
  return fit ? fit.files * 2 + fit.deepFiles + fit.inFolders : 0;
}

function commonFolder(paths: readonly string[]): string | null {
  let folder = folderOf(paths[0] ?? '');
  while (folder !== '' && !paths.every((path) => holds(folder, path))) folder = folderOf(folder);
  return folder || null;
}
