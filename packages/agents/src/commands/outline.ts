import { parseShell, type SimpleCommand, type Word } from './syntax.ts';

const MAX_OUTLINE_LENGTH = 300;
const MAX_WORD_LENGTH = 200;
const HIDDEN = '…';

/** Programs whose quoted arguments are a script or a file's content. */
const TAKES_CODE =
  /(?:^|\/)(?:echo|printf|g?sed|perl|g?awk|python[\d.]*|node|ruby|php|deno|bun|apply_patch|(?:ba|z)?sh|pwsh|powershell(?:\.exe)?|(?:Set|Add)-Content)$/i;

/** A command on one line, without heredocs, inline scripts or text bound for a file, and cut only between words. */
export function commandOutline(script: string): string {
  const kept: string[] = [];
  let length = 0;
  for (const word of parseShell(script).flatMap(wordsOf)) {
    length += word.length + 1;
    const shown = length > MAX_OUTLINE_LENGTH ? HIDDEN : word;
    if (shown === ';') kept.push(`${kept.pop() ?? ''};`);
    else if (shown !== HIDDEN || kept.at(-1) !== HIDDEN) kept.push(shown);
    if (length > MAX_OUTLINE_LENGTH) break;
  }
  return kept.join(' ').replace(/;$/, '') || HIDDEN;
}

function wordsOf({ words, redirects, joiner }: SimpleCommand): string[] {
  const program = words.findIndex(({ text }) => TAKES_CODE.test(text));
  const prints = /^(?:echo|printf)$/.test(words[program]?.text ?? '');
  const shown = ({ written }: Word): string =>
    written.length > MAX_WORD_LENGTH || written.includes('\n') ? HIDDEN : written;
  const isCode = ({ written }: Word, i: number): boolean =>
    program >= 0 &&
    i > program &&
    (prints || (/['"]|^s\W.*\W.*\W/.test(written.slice(0, MAX_WORD_LENGTH)) && !/^['"][\d,]+p['"]$/.test(written)));
  return [
    ...words.map((word, i) => (isCode(word, i) ? HIDDEN : shown(word))),
    ...redirects.map(({ operator, target }) =>
      operator.includes('<<')
        ? `${operator} ${HIDDEN}`
        : operator + (operator.endsWith('&') ? '' : ' ') + shown(target),
    ),
    ...(joiner ? [joiner] : []),
  ];
}
