import type { Context } from '../ports/index.ts';

/** Makes a label, which is Markdown already, a link to a view of the page. */
export type Linker = (label: string, view: Record<string, string>) => string;

/** Without a public address the label stays as it is. */
export function linker({ rules, repository }: Context): Linker {
  return (label, view) => {
    if (!rules.publicUrl) return label;
    const url = new URL(rules.publicUrl);
    url.username = '';
    url.password = '';
    for (const [name, value] of Object.entries({ ...view, repository })) url.searchParams.set(name, value);
    return `[${label}](${url.href.replace(/[()|]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
  };
}
