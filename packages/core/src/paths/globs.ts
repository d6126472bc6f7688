import picomatch from 'picomatch/posix';

const compiled = new Map<string, (path: string) => boolean>();
const MAX_COMPILED = 2_000;

/** Whether a path matches a glob. A glob without a slash matches the name in any folder. */
export function matchesGlob(glob: string, path: string): boolean {
  let matches = compiled.get(glob);
  if (!matches) {
    if (compiled.size >= MAX_COMPILED) compiled.clear();
    matches = picomatch(glob.includes('/') ? glob : `**/${glob}`, { dot: true, noextglob: true, nonegate: true });
    compiled.set(glob, matches);
  }
  return matches(path);
}
