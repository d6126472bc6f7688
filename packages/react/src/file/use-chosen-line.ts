import { useEffect, useState } from 'react';
import { useNavigation } from '../location/navigation.ts';
import { movedLines } from './moved-lines.ts';

export interface ChosenLine {
  line: number | undefined;
  /** The file has changed, and no longer has the line that was chosen. */
  lost: boolean;
  /** Where the lines of the text before this one went. */
  moves: Map<number, number> | null;
  choose: (line: number) => void;
}

/** The location's line, which goes along with its text when the file changes. */
export function useChosenLine(text: string): ChosenLine {
  const { location, go } = useNavigation();
  const start = { text, named: location.line, line: location.line, lost: false, moves: null };
  const [state, setState] = useState<Omit<ChosenLine, 'choose'> & { text: string; named?: number }>(start);
  if (state.text !== text) {
    const moves = movedLines(state.text, text);
    const line = state.line && moves.get(state.line);
    setState({ ...state, text, moves, line, lost: state.line ? !line : state.lost });
  } else if (state.named !== location.line) {
    setState({ ...state, named: location.line, line: location.line, lost: state.lost && !location.line });
  }

  const { line, named } = state;
  useEffect(() => {
    if (line !== named) go({ ...location, line }, { replace: true });
  }, [line, named, location, go]);
  return { ...state, choose: (next) => go({ ...location, line: next }, { replace: line !== undefined }) };
}
