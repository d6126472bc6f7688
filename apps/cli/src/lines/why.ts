import { existsSync } from 'node:fs';
import { explain, lineHistory, readFor, versionAnswer, type WhyQuestion, whyAnswer } from '@throughline/core/why';
import { refresh } from '@throughline/runtime/refresh';
import { print, printJson } from '../shell/output.ts';
import { typedPath, withProject } from '../shell/project.ts';
import type { WhyOptions } from './commands.ts';
import { historyText, whyText } from './why-text.ts';

/** With `--full`, every reason that bears on the line. */
export const FULL_ROOM = 6_000;

/** Compilers print `path:line:column`, and code hosts `path#L42` or `path#L42-L50`. A file may also have such a name. */
export function parsePlace(place: string): WhyQuestion {
  const [suffix, line, endLine] = /(?::|#L)(\d+)(?::\d+|[-,]L?(\d+))?$/.exec(place) ?? [];
  if (!suffix || existsSync(place)) return { path: place };
  return { path: place.slice(0, -suffix.length), line: Number(line), endLine: endLine ? Number(endLine) : null };
}

export function whyCommand(place: WhyQuestion, options: WhyOptions): Promise<void> {
  return withProject(async (project) => {
    const room = options.full ? FULL_ROOM : undefined;
    const question = { ...place, path: typedPath(project, place.path), at: options.at, room };
    if (options.history) {
      await refresh(project);
      const { versions, truncated } = await lineHistory(project.context, question);
      if (options.json) return printJson({ versions: versions.map(versionAnswer), truncated });
      return print(historyText(versions, truncated));
    }
    // Git works while the store is brought up to date.
    const reading = readFor(project.context, question);
    reading.catch(() => {});
    await refresh(project);
    const answer = await explain(question, await reading);
    if (options.json) return printJson(whyAnswer(answer));
    const text = answer.line === null ? null : ((await reading).file?.lines[answer.line - 1] ?? null);
    print(whyText(answer, text, options.full ?? false));
  });
}
