import { shellText } from '@kibitz/play';
import { type ComponentType, lazy, type ReactNode, Suspense, useDeferredValue } from 'react';
import { useSpentKey } from '../input/keys.ts';
import { GuardedPlayScreen } from '../play/guarded-play-screen.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Guard } from './guard.tsx';
import { spoken } from './language.ts';
import { completeReferee } from './referee.ts';
import { useServices } from './services.ts';
import { isAdviser, offerReload } from './view.ts';

function later<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(async () => (await Promise.all([load(), completeReferee()]))[0]);
}

// None of these is needed for the first move.
const Dialogs = later(() => import('../dialogs/dialogs.tsx'));
const DrillScreen = later(() => import('../practice/drill-screen.tsx'));
const ExploreScreen = later(() => import('../review/explore-screen.tsx'));
const EditorScreen = later(() => import('../editor/editor-screen.tsx'));
const PracticeScreen = later(() => import('../practice/practice-screen.tsx'));
const ProgressScreen = later(() => import('../progress/progress-screen.tsx'));
const ReviewScreen = later(() => import('../review/review-screen.tsx'));

export function App(): ReactNode {
  const { view } = useServices();
  const wanted = useObservable(view);
  const { tag } = useObservable(spoken);
  // What is on show stays until the next part has loaded. The way back to the game never waits.
  const loaded = useDeferredValue(wanted);
  const { screen, dialog } = wanted.layers.every(isAdviser) ? wanted : loaded;
  // A sheet stays as it is while advice begins or ends under it.
  const isGame = screen.name === 'play' || screen.name === 'adviser';
  useSpentKey(`${screen.key} ${dialog?.name}`);

  function recover(): void {
    view.showGame();
    view.tell(offerReload(shellText.partFailed()));
  }

  return (
    <div key={tag} className="stage">
      {isGame && <GuardedPlayScreen />}
      <Suspense>
        <Guard key={isGame ? 'game' : screen.key} onError={recover}>
          {screen.name === 'editor' && (
            <EditorScreen purpose={screen.purpose} draft={screen.draft} />
          )}
          {screen.name === 'review' && (
            <ReviewScreen game={screen.game} gameId={screen.gameId} startAt={screen.startAt} />
          )}
          {(screen.name === 'practice' ||
            screen.name === 'learn' ||
            screen.name === 'tutorials' ||
            screen.name === 'endgames') && <PracticeScreen topic={screen.name} />}
          {screen.name === 'drill' && <DrillScreen layerKey={screen.key} choice={screen.choice} />}
          {screen.name === 'explore' && <ExploreScreen exploration={screen.exploration} />}
          {screen.name === 'progress' && <ProgressScreen />}
          {dialog && (
            <Guard onError={recover}>
              <Dialogs dialog={dialog} />
            </Guard>
          )}
        </Guard>
      </Suspense>
    </div>
  );
}
