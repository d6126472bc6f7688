import { Fragment, type ReactElement, useState } from 'react';
import { useIsServed } from '../client/use-connection.ts';
import { useNavigation } from '../location/navigation.ts';
import { StepNumber } from '../traces/StepNumber.tsx';
import { LineAccount } from './LineAccount.tsx';
import type { ChangedFile, Line, Sides } from './query.ts';

const SIGNS = { ADDED: '+', REMOVED: '−', CONTEXT: '' };

const isOwnChange = ({ kind, elsewhere }: Line): boolean => kind !== 'CONTEXT' && !elsewhere;

/** A click on a changed line says why, in place. With no server to ask, it goes to the line's step. */
export function Hunks({ file, sides }: { file: ChangedFile; sides: Sides }): ReactElement {
  const served = useIsServed();
  const { go } = useNavigation();
  const [asked, setAsked] = useState<Line>();

  function ask(line: Line | undefined): void {
    if (served) setAsked(line === asked ? undefined : line);
    else if (line?.traceId) go({ view: 'traces', trace: line.traceId });
  }

  return (
    <>
      {file.hunks.map(({ oldStart, newStart, trace, lines }) => {
        const changes = lines.filter(isOwnChange);
        const first = changes.find(({ kind, text }) => kind === 'ADDED' && text.trim()) ?? changes[0];
        return (
          <div key={`${oldStart} ${newStart}`} className="tl-hunk">
            <div className="tl-meta">
              <span className="tl-spacer">Line {newStart || oldStart}</span>
              {served && first && (
                <button type="button" className="tl-link" aria-expanded={first === asked} onClick={() => ask(first)}>
                  Why?
                </button>
              )}
              <StepNumber step={trace} />
            </div>
            {lines.map((line, i) => {
              const askable = isOwnChange(line) && (served || line.traceId !== null);
              return (
                <Fragment key={i}>
                  {/* biome-ignore lint/a11y: the keyboard's way is the button and the link above the hunk */}
                  <div
                    className="tl-diff-line"
                    data-kind={line.elsewhere ? undefined : line.kind}
                    data-askable={askable || undefined}
                    aria-current={line === asked || undefined}
                    title={line.elsewhere ? "Another group's change" : undefined}
                    onClick={() => askable && getSelection()?.isCollapsed !== false && ask(line)}
                  >
                    <span>{line.oldLine}</span>
                    <span>{line.newLine}</span>
                    <span>{SIGNS[line.kind]}</span>
                    <code>{line.text}</code>
                  </div>
                  {line === asked && <LineAccount file={file} line={line} sides={sides} />}
                </Fragment>
              );
            })}
          </div>
        );
      })}
    </>
  );
}
