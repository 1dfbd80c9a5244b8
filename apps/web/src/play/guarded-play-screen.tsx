import { shellText } from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { Guard } from '../app/guard.tsx';
import { Notices } from '../app/notices.tsx';
import { useServices } from '../app/services.ts';
import { offerReload } from '../app/view.ts';
import { PlayScreen } from './play-screen.tsx';

/** The saved game comes back at every visit, so one that cannot be drawn must give way. */
export function GuardedPlayScreen(): ReactNode {
  const { controller, view } = useServices();
  const [standIn, setStandIn] = useState<{ readonly seed: number }>();

  const [hasFailed, setFailed] = useState(false);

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

  if (hasFailed) return <Notices />;
  return (
    <Guard key={standIn?.seed} onError={recover}>
      <PlayScreen />
    </Guard>
  );
}
