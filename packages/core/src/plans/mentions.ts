import { baseName } from '../paths/index.ts';

const FORBIDS =
  /\b(?:do not|don['’]t|never|(?:must|should|will)(?: not|n['’]t)|won['’]t|not to|without|no need to|avoid)\s+(?:\w+ )?(?:touch|chang|modif|edit|alter)|\bno (?:changes?|edits?)\b|\b(?:unchanged|untouched|off.limits|out of scope|non-goals?)\b|\bfiles to avoid\b|\b(?:leave|keep)\b.{0,200}\b(?:alone|as is)\b/i;
const HEADING = /^#{1,6}\s|:\**$/;

/** The line of a plan or a prompt that names a file. Null where none does, or where one says to leave it alone. */
export function mentionOf(path: string, text: string): string | null {
  const name = baseName(path);
  const stem = name.replace(/\.\w+$/, '');
  // `folder.service` and `useFolder` can only mean that file, where `folder` is a word.
  const wanted = /\w[._-]\w|[a-z][A-Z]/.test(stem) ? stem : name;
  let mention: string | null = null;
  let underBan = false;
  for (const line of text.split('\n')) {
    if (HEADING.test(line.trim())) underBan = FORBIDS.test(line);
    if (!line.includes(wanted)) continue;
    for (const sentence of line.split(/(?<=[.;!?]) /)) {
      const words = sentence.match(/[\p{L}\p{N}_./@-]+/gu) ?? [];
      if (!words.some((word) => names(word.replace(/^[@.]\/?(?=\w+\/)|^@|\.+$/g, ''), path, wanted))) continue;
      if (underBan || FORBIDS.test(sentence)) return null;
      mention ??= line.trim();
    }
  }
  return mention;
}

function names(word: string, path: string, shortest: string): boolean {
  return word === shortest || `/${path}`.endsWith(`/${word}`) || word.endsWith(`/${path}`);
}
