import { proseOf } from './cues.ts';

const READS =
  /\b(?:review(?:s|er|ing)?|explor(?:e|ing)|research(?:ing)?|find|search|investigat(?:e|ing)|analy[sz](?:e|ing)|audit(?:ing)?|check|verif(?:y|ying|ication)|look|inspect|summari[sz]e|understand(?:ing)?|debugging|report|design)\b(?! and (?:fix|update|remove|replace)\b)/;
const WRITES =
  /\b(?:fix|implement(?:ing)?|add|write|creat(?:e|ing)|update|convert|refactor|change|edit|execut(?:e|ing)|migrate|rename|remove|replace|apply|address)\b/;
const FORBIDS =
  /\bread-only\b|\b(?:do not|don't) (?:edit|modify|change|write|make)(?: any)? (?:files|code|changes|edits|anything)\b/;

/**
 * Whether a brief sends its subagent to read, and not to write. Briefs open in many ways, such as with the project's
 * folder or a role, so the first verb of either kind decides.
 */
export function onlyReads(brief: string): boolean {
  const prose = proseOf(brief).replace(/[^\s/]{0,200}\/\S*/g, '·');
  const [reads, writes] = [prose.search(READS), prose.search(WRITES)];
  return FORBIDS.test(prose) || (reads >= 0 && (writes < 0 || reads < writes));
}
