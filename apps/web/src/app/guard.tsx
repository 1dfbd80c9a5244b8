import { Component, type ReactNode, Suspense } from 'react';

interface Props {
  readonly onError: () => void;
  readonly children: ReactNode;
}

/** Keeps a part that fails, such as a chunk that cannot be fetched, from blanking the page. */
export class Guard extends Component<Props, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

interface LaterProps {
  readonly meanwhile?: ReactNode;
  readonly onError?: () => void;
  readonly children: ReactNode;
}

/** A part that loads after the rest, and without which the game goes on. */
export function Later({ meanwhile, onError = () => {}, children }: LaterProps): ReactNode {
  return (
    <Guard onError={onError}>
      <Suspense fallback={meanwhile}>{children}</Suspense>
    </Guard>
  );
}
