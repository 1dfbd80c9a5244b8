import { commonText, mayUndo, type PlayState, shellText } from '@kibitz/play';
import { Lightbulb, List, Pause, Pencil, Play, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';
import { GameEnd } from './game-end.tsx';

export function Tools({ state }: { readonly state: PlayState }): ReactNode {
  const { controller, view } = useServices();
  const { undo, redo, hint, playTen, autoplay, stop, setAdvising } = controller;
  const { game, aiMovesLeft, advising, pending } = state;
  const hinting = state.hint !== undefined || state.thinking;
  const toggleAutoplay = aiMovesLeft ? stop : autoplay;
  useKeys({
    u: undo,
    'ctrl+z': undo,
    r: redo,
    'ctrl+y': redo,
    'ctrl+shift+z': redo,
    h: hint,
    i: playTen,
    ' ': toggleAutoplay,
    escape: pending ? undo : stop,
  });
  if (game.status !== 'playing') return <GameEnd state={state} />;
  return (
    <div className="tools">
      {mayUndo(state) && (
        <Button
          look="tool"
          icon={Undo2}
          label={commonText.undo()}
          shortcut="U"
          disabled={!game.canUndo && !pending}
          onClick={undo}
        />
      )}
      {advising ? (
        <>
          <Button
            look="tool"
            icon={Pencil}
            label={shellText.edit()}
            shortcut="P"
            onClick={() => view.show({ name: 'editor', purpose: 'edit' })}
          />
          <Button
            look="tool"
            icon={List}
            label={shellText.rules()}
            onClick={() => view.open({ name: 'advice-rules' })}
          />
          <Button
            look="tool"
            icon={X}
            label={shellText.endAdvice()}
            onClick={() => setAdvising(false)}
          />
        </>
      ) : (
        <>
          <Button
            look="tool"
            icon={Lightbulb}
            label={shellText.hint()}
            shortcut="H"
            active={hinting}
            onClick={hinting ? stop : hint}
          />
          <Button
            look="tool"
            icon={aiMovesLeft ? Pause : Play}
            label={aiMovesLeft ? shellText.stop() : shellText.autoplay()}
            shortcut="Space"
            active={aiMovesLeft > 0}
            urgent={aiMovesLeft > 0}
            onClick={toggleAutoplay}
          />
        </>
      )}
    </div>
  );
}
