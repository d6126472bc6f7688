import { baseName } from '@throughline/core/paths';
import { operands, type SimpleCommand, type Word } from './syntax.ts';

export const FILE_NAME = /[^/.]\.[A-Za-z]\w*$/;

/** What a file holds, where the agent wrote it. */
export type TextOf = (path: string) => string | null;

/** Text that a command puts in a file. It is empty where the shell would work it out. */
export interface Write {
  target: Word;
  text: string;
  /** Whether it replaces what the file held. */
  whole: boolean;
}

/** `before` is the command that may be piped into this one. */
export function writesOf(command: SimpleCommand, before: SimpleCommand | undefined, textOf: TextOf): Write[] {
  const [program, ...rest] = command.words;
  if (/^(?:cp|mv|install)$/.test(program?.text ?? '')) return copied(rest, textOf);
  if (/^g?sed$/.test(program?.text ?? '')) return inserted(rest, textOf);
  if (program?.text === 'tee') {
    const text = command.heredoc ?? (before?.joiner === '|' ? printed(before, textOf) : null);
    const whole = !rest.some(({ text }) => /^-a|^--append/.test(text));
    return text === null ? [] : operands(rest).map((target) => ({ target, text, whole }));
  }
  const text = printed(command, textOf);
  return command.redirects.flatMap(({ operator, target }) =>
    text !== null && /^1?>[>|]?$/.test(operator) ? { target, text, whole: !operator.endsWith('>>') } : [],
  );
}

/** What a command prints, where its own words say. */
function printed({ words, heredoc }: SimpleCommand, textOf: TextOf): string | null {
  const [program, ...rest] = words;
  if (program?.text === 'cat') {
    if (operands(rest).length === 0) return heredoc;
    return (
      operands(rest)
        .flatMap(({ text }) => textOf(text) ?? [])
        .join('\n') || null
    );
  }
  if (program?.text !== 'echo' && program?.text !== 'printf') return null;
  const given = operands(rest);
  if (!given.every(({ literal }) => literal)) return '';
  const texts = given.map(({ text }) => text);
  if (program.text === 'echo')
    return rest[0]?.text === '-e' ? texts.join(' ').replaceAll('\\n', '\n') : texts.join(' ');
  if (texts[0] === '%s\\n') return texts.slice(1).join('\n');
  return texts.length === 1 ? texts.join('').replaceAll('\\n', '\n').replaceAll('\\t', '\t') : '';
}

function copied(words: readonly Word[], textOf: TextOf): Write[] {
  // With these, the last word is no target, or the target may be left as it was.
  if (words.some(({ text }) => /^-[a-zA-Z]*[tniu]|^--/.test(text))) return [];
  const paths = operands(words.filter((_, i) => words[i - 1]?.text !== '-m'));
  const last = paths.pop();
  if (!last) return [];
  return paths.flatMap((source): Write[] => {
    const text = textOf(source.text);
    const intoFolder = paths.length > 1 || /\/$|^\.\.?$/.test(last.text);
    // `cp a.ts lib` may mean a folder or a file.
    const inDoubt = !intoFolder && last.literal && FILE_NAME.test(source.text) && !FILE_NAME.test(last.text);
    if (text === null || (inDoubt && !/file$/.test(last.text))) return [];
    const inside = {
      ...last,
      text: `${last.text.replace(/\/$/, '')}/${baseName(source.text)}`,
      literal: last.literal && source.literal,
    };
    return [{ target: intoFolder ? inside : last, text, whole: true }];
  });
}

/** `sed -i '12r FILE'` is how an agent without an edit tool puts a block in the middle of a file. */
function inserted(words: readonly Word[], textOf: TextOf): Write[] {
  const target = words.at(-1);
  if (!target || !words.some(({ text }) => /^-[a-zE]{0,4}i|^--in-place/.test(text))) return [];
  return words.slice(0, -1).flatMap(({ text: script }) => {
    const source = /[\d/${] ?r (\S{1,500})$/m.exec(script)?.[1];
    const text = source ? textOf(source) : null;
    return text === null ? [] : { target, text, whole: false };
  });
}
