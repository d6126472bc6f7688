import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react';
import type { ThroughlineLocation, View } from './location.ts';
import { useNavigation } from './navigation.ts';

/** What a view is about, as the parameters that lead another view to it. */
type Subject = Pick<ThroughlineLocation, 'task' | 'path' | 'line'>;

const TOPICS: Partial<Record<View, 'task' | 'file'>> = {
  traces: 'task',
  scope: 'task',
  task: 'task',
  lineage: 'file',
  file: 'file',
};

interface Trail {
  task: Subject;
  file: Subject;
  /** Where each view was left, and what its topic's subject was then. */
  left: Partial<Record<View, { location: ThroughlineLocation; subject: Subject | undefined }>>;
}

const START: Trail = { task: {}, file: {}, left: {} };

/** A subject stays the same object for as long as it is the same task or file. */
function extend(trail: Trail, location: ThroughlineLocation, shown: Subject = location): Trail {
  const { view } = location;
  if (!view) return trail;
  const topic = TOPICS[view];
  const next = { ...trail };
  if (topic === 'task' && shown.task !== trail.task.task && (shown.task || !(location.q || location.trace)))
    next.task = { task: shown.task };
  const movedInFile = view === 'lineage' && shown !== location && shown.line !== trail.file.line;
  if (topic === 'file' && shown.path && (shown.path !== trail.file.path || movedInFile))
    next.file = { path: shown.path, line: view === 'lineage' ? shown.line : undefined };
  return { ...next, left: { ...trail.left, [view]: { location, subject: topic && next[topic] } } };
}

const TrailContext = createContext(START);
const ShowContext = createContext<(shown: { at: ThroughlineLocation; subject: Subject }) => void>(() => {});

export function TrailProvider({ children }: { children: ReactNode }): ReactElement {
  const { location } = useNavigation();
  const [shown, show] = useState<{ at: ThroughlineLocation; subject: Subject }>();
  // The trail up to the location before this one. This one may yet say what it shows.
  const [past, setPast] = useState({ trail: START, at: location });
  const subjectAt = (at: ThroughlineLocation) => (shown?.at === at ? shown.subject : undefined);
  if (past.at !== location) setPast({ trail: extend(past.trail, past.at, subjectAt(past.at)), at: location });
  return (
    <ShowContext.Provider value={show}>
      <TrailContext.Provider value={extend(past.trail, location, subjectAt(location))}>
        {children}
      </TrailContext.Provider>
    </ShowContext.Provider>
  );
}

/** Says which task or file is on show, where the location doesn't: an opened step's task, a selected node's file. */
export function useSubject({ task, path, line }: Subject): void {
  const { location } = useNavigation();
  const show = useContext(ShowContext);
  useEffect(() => {
    if (task || path) show({ at: location, subject: { task, path, line } });
  }, [show, location, task, path, line]);
}

/** Where each tab leads: back to where its view was left, unless another task or file has been opened since. */
export function useTabLocation(): (view: View) => ThroughlineLocation {
  const { location } = useNavigation();
  const trail = useContext(TrailContext);
  return (view) => {
    const topic = TOPICS[view];
    const subject = topic && trail[topic];
    const left = trail.left[view];
    if (view !== location.view && left && left.subject === subject) return left.location;
    return { view, ...subject, line: view === 'file' ? subject?.line : undefined };
  };
}
