import { type ReactElement, useEffect } from 'react';
import { needsToken } from '../client/failure.ts';
import { useAnswer } from '../client/use-answer.ts';
import type { Theme, ViewProps } from '../host/props.ts';
import { Root } from '../host/Root.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Header } from './Header.tsx';
import { PANES } from './panes.ts';
import { ServerQuery } from './server-facts.ts';
import { TokenGate } from './TokenGate.tsx';

export interface LineagePageProps extends ViewProps {
  /** The default is "Forensic Traceability". */
  title?: string;
  /** The page is the whole document, so it supplies the banner and main landmarks. */
  standalone?: boolean;
  /** With it, the page asks for a token where the server wants one. Pass that back in `headers`. Null signs out. */
  onToken?: (token: string | null) => void;
  /** With it, the page shows a theme switch. Pass the choice back as `theme`. */
  onTheme?: (theme: Theme) => void;
}

function Page(props: LineagePageProps): ReactElement {
  const { location, go } = useNavigation();
  const { data: facts, error } = useAnswer(ServerQuery, {});
  const onToken = needsToken(error) ? props.onToken : undefined;

  // A team server's own folder is no repository, so its page opens on one that has records.
  const homeless = facts && !facts.server.hasCheckout && !facts.repositories.includes(facts.server.repository);
  const fallback = homeless && !location.repository && !props.client ? facts.repositories[0] : undefined;
  useEffect(() => {
    if (fallback) go({ ...location, repository: fallback }, { replace: true });
  }, [fallback, location, go]);

  const Main = props.standalone ? 'main' : 'div';
  const Pane = PANES[location.view ?? 'lineage'];
  return (
    <>
      <Header {...props} facts={facts} locked={Boolean(onToken)} />
      <Main className="tl-view">
        <Boundary resetOn={location}>
          {onToken ? <TokenGate refused={Boolean(props.headers?.Authorization)} onToken={onToken} /> : <Pane />}
        </Boundary>
      </Main>
    </>
  );
}

/** The whole page: the find box, and a tab for each view. It fills the height that it is given. */
export function LineagePage(props: LineagePageProps): ReactElement {
  return (
    <Root {...props} reach="all">
      <Page {...props} />
    </Root>
  );
}
