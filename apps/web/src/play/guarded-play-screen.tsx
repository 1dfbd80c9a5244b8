import { shellText } from '@kibitz/play';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Guard } from '../app/guard.tsx';
import { Notices } from '../app/notices.tsx';
import { completeReferee, completion } from '../app/referee.ts';
import { useServices } from '../app/services.ts';
import { offerReload } from '../app/view.ts';
import { useObservable } from '../ui/use-observable.ts';
import { PlayScreen } from './play-screen.tsx';

/** The saved game comes back at every visit, so one that cannot be drawn must give way. */
export function GuardedPlayScreen(): ReactNode {
  const { controller, view } = useServices();
  const [standIn, setStandIn] = useState<{ readonly seed: number }>();

  const [hasFailed, setFailed] = useState(false);

  const { isComplete } = useObservable(completion);
  const mustWait = useSyncExternalStore(
    controller.subscribe,
    () => !isComplete && controller.getState().game.settings.spawner !== 'random',
  );
  useEffect(() => {
    if (mustWait) completeReferee().catch(() => view.tell(offerReload(shellText.partFailed())));
  }, [mustWait, view]);

  function recover(): void {
    // Where a plain new game fails too, the fault is not the game's.
    if (controller.getState().game.settings === standIn) {
      view.tell(offerReload(shellText.pageFailed()));
      setFailed(true);
      return;
    }
    controller.newGame({});
    view.tell({ text: shellText.gameFailed() });
    setStandIn(controller.getState().game.settings);
  }

  if (hasFailed || mustWait) return <Notices />;
  return (
    <Guard key={standIn?.seed} onError={recover}>
      <PlayScreen />
    </Guard>
  );
}
