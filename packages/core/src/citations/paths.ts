import { artifactType } from '../paths/index.ts';
import { featureOf } from './features.ts';
import type { Found } from './ids.ts';

const MAX_WRITTEN_PATH = 400;

/** A word ends at a space, a quote or CJK punctuation. Brackets stay, for `app/(shop)/[id]/page.tsx`. */
const WORD = /[^\s`"'|;=\u2013-\u2026\u2190-\u21ff\u2500-\u257f\u3000-\u303f\uff01-\uff20]+/g;
const QUOTED_WITH_SPACES = /`([^`\s/]{1,100}\/[^`\n]{1,200}\.\w{1,10})`/g;
/** A table's cell can hold several lines only as HTML. */
const CELL_MARKUP = /<\/?(?:br|code|li|ul)(?: ?\/)?>/gi;
const PRODUCTS = /^(?:node|next|nuxt|vue|react|express|three|chart|d3|auth|nest|ember|angular)\.js$/i;
/** `auth.Method/wire.AuthMethod` names two types. Extensions don't start with a capital and run on in lower case. */
const QUALIFIED_NAME = /\.(?!Dockerfile$|Rproj$)[A-Z][a-z][A-Za-z\d]{2,}$/;
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '>': '<' };

/** Everything that may name a file or a feature's folder, in order. Only a checkout can say which do. */
export function findPaths(text: string): Found[] {
  const found: Found[] = [];
  const rest = text.replace(QUOTED_WITH_SPACES, (whole, path: string, index: number) => {
    if (!path.includes(' ') || /\.\w+[ ,]| [-.]|[:*|]/.test(path)) return whole;
    found.push({ text: path, index });
    return ' '.repeat(whole.length);
  });
  for (const { 0: word, index } of rest.replace(CELL_MARKUP, (tag) => ' '.repeat(tag.length)).matchAll(WORD)) {
    if (word.length > MAX_WRITTEN_PATH || !/[./\\]|\d-/.test(word)) continue;
    for (const piece of alternatives(word).flatMap((each) => each.split(/\]\(|,/))) {
      const path = /:\/\/|(?<!\*)\*\.\w|\.\*(?!\*)/.test(piece) ? '' : trimmed(piece);
      if (isPath(path)) found.push({ text: path, index });
    }
  }
  return found.sort((a, b) => a.index - b.index);
}

/** `src/{cart,tax}.ts` names two files. */
function alternatives(word: string): string[] {
  const [, before, choices, after] = /^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(word) ?? [];
  return choices === undefined ? [word] : choices.split(',').map((choice) => before + choice + after);
}

function trimmed(piece: string): string {
  let path = piece.replaceAll('\\_', '_').replaceAll('\\', '/');
  // Text in a script without spaces runs straight into a path.
  path = path.replace(/(\.[A-Za-z]{1,10})[\u3040-\u9fff\uac00-\ud7af][^/.]*$/, '$1');
  for (let before = ''; before !== path; ) {
    before = path;
    path = path.replace(/^(?:\*+|@)|(?:[.:!?*_]|#[^/]*|:\d+(?:-\d+)?|::\w+)$/g, '');
    const opener = CLOSERS[path.at(-1) ?? ''];
    if (opener) path = path.slice(0, -1);
    const closer = Object.keys(CLOSERS).find((each) => CLOSERS[each] === path[0]);
    if (closer && !path.includes(closer)) path = path.slice(1);
  }
  return path;
}

function isPath(path: string): boolean {
  if (/[*<>{}$@]|^\.\w+$|.{2}:/.test(path.replace(/\/[@$]/g, '/')) || PRODUCTS.test(path) || QUALIFIED_NAME.test(path))
    return false;
  if (!/[^/.]\.[A-Za-z][A-Za-z\d]{0,9}$/.test(path))
    return featureOf(`${path}/`) !== null || /^\d{3}-[a-z]+-[a-z\d-]+$|(?:^|\/)(?:Docker|Make)file$/.test(path);
  return path.includes('/') || /\.(?:md|mdx|markdown|prisma)$/i.test(path) || artifactType(path) !== 'other';
}
