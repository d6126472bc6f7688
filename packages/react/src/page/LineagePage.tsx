import type { ReactElement } from 'react';
import { Gate } from '../host/Gate.tsx';
import type { Theme, ViewProps } from '../host/props.ts';
import { Root } from '../host/Root.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Loading } from '../ui/states.tsx';
import { FirstView } from './FirstView.tsx';
import { Header } from './Header.tsx';
import { PANES } from './panes.ts';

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
  const { location } = useNavigation();
  const Main = props.standalone ? 'main' : 'div';
  const Pane = location.view ? PANES[location.view] : Loading;
  return (
    <>
      <Header {...props} />
      <Main className="tl-view">
        <Boundary resetOn={location}>
          <Gate {...props}>
            <Pane />
          </Gate>
        </Boundary>
      </Main>
    </>
  );
}

/** The whole page: the find box, and a tab for each view. It fills the height that it is given. */
export function LineagePage(props: LineagePageProps): ReactElement {
  return (
    <Root {...props} reach="all">
      <FirstView>
        <Page {...props} />
      </FirstView>
    </Root>
  );
}
