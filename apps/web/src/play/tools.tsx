import { mayUndo, type PlayState } from '@kibitz/play';
import { FastForward, Lightbulb, Pause, Pencil, Play, Redo2, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';

export function Tools({ state }: { readonly state: PlayState }): ReactNode {
  const { controller, view } = useServices();
  const { undo, redo, hint, playTen, autoplay, stop, setAdvising } = controller;
  const { game, aiMovesLeft, advising, pending } = state;
  const over = game.status !== 'playing';
  const hinting = !advising && (state.hint !== undefined || state.thinking);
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
  return (
    <div className="tools">
      {mayUndo(state) && (
        <Button
          look="tool"
          icon={Undo2}
          label="Undo"
          shortcut="U"
          disabled={!game.canUndo && !pending}
          onClick={undo}
        />
      )}
      {mayUndo(state) && (
        <Button
          look="tool"
          icon={Redo2}
          label="Redo"
          shortcut="R"
          disabled={!game.canRedo}
          onClick={redo}
        />
      )}
      <Button
        look="tool"
        icon={Lightbulb}
        label="Hint"
        shortcut="H"
        active={hinting}
        disabled={over}
        onClick={hinting ? stop : hint}
      />
      {advising ? (
        <>
          <Button
            look="tool"
            icon={Pencil}
            label="Edit"
            shortcut="P"
            onClick={() => view.show({ name: 'editor', purpose: 'edit' })}
          />
          <Button look="tool" icon={X} label="End advice" onClick={() => setAdvising(false)} />
        </>
      ) : (
        <>
          <Button
            look="tool"
            icon={FastForward}
            label="Play 10"
            shortcut="I"
            disabled={over}
            onClick={playTen}
          />
          <Button
            look="tool"
            icon={aiMovesLeft ? Pause : Play}
            label={aiMovesLeft ? 'Stop' : 'Autoplay'}
            shortcut="Space"
            active={aiMovesLeft > 0}
            disabled={over}
            onClick={toggleAutoplay}
          />
        </>
      )}
    </div>
  );
}
