import { Component, type ReactNode } from "react";
import { ErrorMessage } from "../ui/page";

interface Props {
  /** The current route. A change resets the error state. */
  routePath: string;
  children: ReactNode;
}

interface State {
  routePath?: string;
  hasFailed: boolean;
}

/**
 * Contains a view's failure, such as a failed chunk load after a service upgrade, so that the rest of the page stays
 * usable.
 */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromProps({ routePath }: Props, state: State): State {
    return routePath === state.routePath ? state : { routePath, hasFailed: false };
  }

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <ErrorMessage error={{ message: "This view could not be shown." }}>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </ErrorMessage>
    );
  }
}
