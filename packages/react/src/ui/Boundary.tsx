import { Component, type ReactNode } from 'react';
import { Failure } from './states.tsx';

interface Props {
  resetOn: unknown;
  children: ReactNode;
}

/** Keeps a fault of ours from unmounting the host. */
export class Boundary extends Component<Props, { message: string | null }> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.message !== null && previous.resetOn !== this.props.resetOn) this.setState({ message: null });
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return <Failure message={message} retry={() => this.setState({ message: null })} />;
  }
}
