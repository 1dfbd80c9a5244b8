import { type ReactNode, useState } from 'react';
import { Guard } from '../app/guard.tsx';
import { useServices } from '../app/services.ts';
import { PlayScreen } from './play-screen.tsx';

/** The saved game comes back at every visit, so one that cannot be drawn must give way. */
export function GuardedPlayScreen(): ReactNode {
  const { controller, view } = useServices();
  const [standIn, setStandIn] = useState<{ readonly seed: number }>();

  function recover(): void {
    // Where a plain new game fails too, the fault is not the game's.
    if (controller.getState().game.settings === standIn) {
      view.tell({
        text: 'The page has failed.',
        action: { label: 'Reload', run: () => location.reload() },
      });
      return;
    }
    controller.newGame({});
    view.tell({ text: 'That game could not be shown, so a new one has begun.' });
    setStandIn(controller.getState().game.settings);
  }

  return (
    <Guard key={standIn?.seed} onError={recover}>
      <PlayScreen />
    </Guard>
  );
}
