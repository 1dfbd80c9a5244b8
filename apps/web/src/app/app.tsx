import { lazy, type ReactNode, Suspense } from 'react';
import { PlayScreen } from '../play/play-screen.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Guard } from './guard.tsx';
import { Notices } from './notices.tsx';
import { useServices } from './services.ts';

// None of these is needed for the first move.
const Dialogs = lazy(() => import('../dialogs/dialogs.tsx'));
const EditorScreen = lazy(() => import('../editor/editor-screen.tsx'));
const ReviewScreen = lazy(() => import('../review/review-screen.tsx'));

export function App(): ReactNode {
  const { view } = useServices();
  const { screen, visit, dialog } = useObservable(view);

  function recover(): void {
    view.showGame();
    view.tell({
      text: 'That part of the page could not be loaded.',
      action: { label: 'Reload', run: () => location.reload() },
    });
  }

  return (
    <>
      {screen.name === 'play' && <PlayScreen />}
      <Guard key={visit} onError={recover}>
        <Suspense>
          {screen.name === 'editor' && <EditorScreen purpose={screen.purpose} />}
          {screen.name === 'review' && <ReviewScreen game={screen.game} />}
        </Suspense>
        <Suspense>{dialog && <Dialogs dialog={dialog} />}</Suspense>
      </Guard>
      <Notices />
    </>
  );
}
