import { existsSync } from 'node:fs';
import { checkedOutFile, explain, whyAnswer } from '@throughline/core/lines';
import { refresh } from '@throughline/runtime/refresh';
import { print, printJson } from '../shell/output.ts';
import { typedPath, withProject } from '../shell/project.ts';
import type { WhyOptions } from './commands.ts';
import { whyText } from './why-text.ts';

/** Compilers print `path:line:column`, and code hosts `path#L42`. A file may also have such a name. */
function parsePlace(place: string): { path: string; line: number | null } {
  const [suffix, line] = /(?::|#L)(\d+)(?::\d+)?$/.exec(place) ?? [];
  if (!suffix || existsSync(place)) return { path: place, line: null };
  return { path: place.slice(0, -suffix.length), line: Number(line) };
}

export function whyCommand(place: string, options: WhyOptions): Promise<void> {
  return withProject(async (project) => {
    const { path: typed, line } = parsePlace(place);
    const path = typedPath(project, typed);
    // Git works while the store is brought up to date.
    const reading = checkedOutFile(project.context, path);
    reading.catch(() => {});
    await refresh(project);
    const answer = await explain(project.context, path, line, reading);
    if (options.json) return printJson(whyAnswer(answer));
    const text = line === null ? null : ((await reading).lines[line - 1] ?? null);
    print(whyText(answer, text, options.full ?? false));
  });
}
