import { attempt, Fields, parseJson, Unreadable } from '../files/index.ts';
import { isLogLine } from './log.ts';
import { opensLiveSession } from './thinking.ts';

const LINES_TRIED = 20;
const THOUGHT_LIST = /"thoughts"\s{0,40}:\s{0,40}\[/i;
const OF_AN_EXPORT = /"(thought_?Number|exported_?At|last_?Updated)"/i;

/** What the start of a file shows it to be. A log is known even where its first lines are damaged. */
export function receiptKind(head: string): 'log' | 'thinking' | null {
  const lines = head
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, LINES_TRIED);
  const objects = lines.flatMap((line) => {
    const value = attempt(() => parseJson(line));
    return value instanceof Unreadable ? [] : [new Fields(value)];
  });
  if (objects.some(isLogLine)) return 'log';
  const [first] = objects;
  return (first && opensLiveSession(first)) || (THOUGHT_LIST.test(head) && OF_AN_EXPORT.test(head)) ? 'thinking' : null;
}
