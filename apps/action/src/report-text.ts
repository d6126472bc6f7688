import { firstItems, prose } from '@throughline/core/pr';
import { counted } from '@throughline/core/text';
import { type Findings, hasRecords } from './findings.ts';

/** GitHub takes 65,536 characters, and none is less than a byte. Some room is left for the marker. */
export const MAX_COMMENT_BYTES = 65_400;
export const MAX_SUMMARY_BYTES = 1_000_000;

export interface Report extends Findings {
  sha: string;
  pageUrl: string | null;
  runUrl: string;
}

/** The review in Markdown. To fit, the description goes first, since a cut one could end inside its markup. */
export function reportText(report: Report, maxBytes: number): string {
  let most = 200;
  let text = render(report, most, true);
  for (; Buffer.byteLength(text) > maxBytes && most >= 1; most = Math.floor(most * 0.7))
    text = render(report, most, false);
  return text;
}

/** `most` bounds each list. */
function render({ review, description, failed, sha, pageUrl, runUrl }: Report, most: number, whole: boolean): string {
  const listed = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [`**${heading}**`, firstItems(items, most).join('\n')] : [];
  const notes = review.notes.map(({ text }) => prose(text));
  const groups = review.groups.map(
    ({ title, files, added, removed }) => `${prose(title)} (${counted(files.length, 'file')}, +${added} −${removed})`,
  );
  const links = [...(pageUrl ? [`[The diff by goal, with its reasons](${pageUrl})`] : []), `[This run](${runUrl})`];
  const folded = whole
    ? `<details>\n<summary>Description, from the records</summary>\n\n${description.trim()}\n\n</details>`
    : "The description is too long for a comment. It is in the run's summary.";
  return [
    `### Throughline review of ${sha.slice(0, 7)}`,
    ...listed(failed ? 'Notes, of which at least one fails this check' : 'Notes', notes),
    ...(hasRecords(review)
      ? [...listed('Changes by goal', groups), folded]
      : [
          'No shared record explains these changes. If an agent made them, run `throughline share` on the branch, and then this job again.',
        ]),
    links.join(' · '),
  ].join('\n\n');
}
