import { partsOf } from '../../steps/fields.ts';

/** A person's own words. The client puts a skill's text, and the files that `@` names, before them. */
export function promptOf(content: unknown): string | null {
  let rest = partsOf(content).join('\n').trim();
  const skill = /^<skill name="([^"\n]+)"/.exec(rest)?.[1];
  if (skill) return `/skill:${skill} ${after(rest, '\n</skill>')}`.trim();
  while (rest.startsWith('<file name="')) rest = after(rest, '</file>\n');
  return rest || null;
}

function after(text: string, mark: string): string {
  const at = text.indexOf(mark);
  return at < 0 ? '' : text.slice(at + mark.length).trim();
}
