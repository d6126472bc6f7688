import { Component, type ReactElement, type ReactNode, type RefObject, useMemo } from 'react';
import { formatLocation, type ThroughlineLocation, viewOf } from './location.ts';
import { forget } from './memory.ts';
import { type Navigation, NavigationContext, useNavigation } from './navigation.ts';
import { TrailProvider } from './trail.tsx';
import { type Visit, visit } from './visit.ts';

interface Props {
  /** The element around the views. */
  frame: RefObject<Element | null>;
  children: ReactNode;
}

type VisitsProps = Props & { location: ThroughlineLocation };

/** Only a class is told of a change while the old view is still in the document. */
class Visits extends Component<VisitsProps> {
  private current: Visit | undefined;

  private arrive(hadFocus: boolean): void {
    const next = visit(this.props.location, hadFocus);
    this.current = next;
    // At a first mount the frame, which is a parent, has its element only after this.
    queueMicrotask(() => this.props.frame.current && next.arrive(this.props.frame.current));
  }

  override componentDidMount(): void {
    this.arrive(false);
  }

  override getSnapshotBeforeUpdate(before: VisitsProps): { hadFocus: boolean } | null {
    const frame = this.props.frame.current;
    if (!frame || formatLocation(before.location) === formatLocation(this.props.location)) return null;
    this.current?.leave();
    return { hadFocus: frame.contains(document.activeElement) };
  }

  override componentDidUpdate(_props: VisitsProps, _state: unknown, moved: { hadFocus: boolean } | null): void {
    if (moved) this.arrive(moved.hadFocus);
  }

  override componentWillUnmount(): void {
    this.current?.leave();
  }

  override render(): ReactNode {
    return this.props.children;
  }
}

/** Keeps the reader's place: scroll, folds and focus, and the task and file that the tabs lead to. */
export function Place({ frame, children }: Props): ReactElement {
  const outer = useNavigation();
  const navigation = useMemo<Navigation>(
    () => ({
      ...outer,
      go(to, options) {
        // Back and a tab resume. A link within a view, or to a step or a line, asks for what it names.
        if (viewOf(to) === outer.location.view || to.trace || to.line)
          forget({ repository: outer.location.repository, tenant: outer.location.tenant, ...to, view: viewOf(to) });
        outer.go(to, options);
      },
    }),
    [outer],
  );
  return (
    <NavigationContext.Provider value={navigation}>
      <Visits frame={frame} location={outer.location}>
        <TrailProvider>{children}</TrailProvider>
      </Visits>
    </NavigationContext.Provider>
  );
}
