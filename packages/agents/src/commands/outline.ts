import { parseShell, type SimpleCommand, type Word } from './syntax.ts';

const MAX_OUTLINE_LENGTH = 300;
const MAX_WORD_LENGTH = 200;
const HIDDEN = '…';

/** Programs whose quoted arguments are a script or a file's content. */
const TAKES_CODE =
  /(?:^|\/)(?:echo|printf|g?sed|perl|g?awk|python[\d.]*|node|ruby|php|deno|bun|apply_patch|(?:ba|z)?sh|pwsh|powershell(?:\.exe)?|(?:Set|Add)-Content)$/i;

/** A command on one line, without heredocs, inline scripts or text bound for a file, and cut only between words. */
export function commandOutline(script: string): string {
  let outline = '';
  for (const command of parseShell(script)) {
    for (const word of wordsOf(command)) {
      if (outline.length + word.length > MAX_OUTLINE_LENGTH) return `${outline} ${HIDDEN}`.trim();
      if (word !== HIDDEN || !outline.endsWith(HIDDEN)) outline += word === ';' || outline === '' ? word : ` ${word}`;
    }
  }
  return outline.replace(/;$/, '') || HIDDEN;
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
