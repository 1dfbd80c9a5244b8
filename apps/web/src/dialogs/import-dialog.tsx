import type { Game } from '@kibitz/engine';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { GameLine } from './game-line.tsx';
import { type Reading, readInput } from './read-input.ts';
import { Sheet } from './sheet.tsx';

/** So that a board is not judged while it is still being typed. */
const TYPING_PAUSE = 400;

/** Shows what it has read before it touches the game, so that a stray paste changes nothing. */
export function ImportDialog({ input }: { readonly input: string | File | undefined }): ReactNode {
  const { engine, view } = useServices();
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState<Reading>();

  useEffect(() => {
    let wanted = true;
    setReading(undefined);
    if (input) void readInput(engine, input).then((result) => wanted && setReading(result));
    return () => {
      wanted = false;
    };
  }, [engine, input]);

  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => view.open({ name: 'import', input: typed }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [view, typed]);

  return (
    <Sheet title="Import">
      <label className="stack tight">
        <span className="muted">
          Paste or drop a board, a Kibitz game, a 2048verse replay or a save of the original 2048.
        </span>
        <textarea
          className="field"
          rows={4}
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'2 . . .\n4 2 . .\n8 4 . .\n64 16 8 2'}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button icon={FolderOpen} label="Choose a file" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) view.open({ name: 'import', input: file });
          // Lets the same file be chosen again once it is mended.
          target.value = '';
        }}
      />
      {reading?.problem && (
        <p className="problem" role="alert">
          {reading.source} cannot be opened: {reading.problem}.
        </p>
      )}
      {reading?.game && <Found game={reading.game} source={reading.source} />}
    </Sheet>
  );
}

function Found({ game, source }: { readonly game: Game; readonly source: string }): ReactNode {
  const { controller, view } = useServices();
  const { settings, assisted, score, moveCount, maxTile, status } = game;

  function play(): void {
    controller.open(game);
    view.showGame();
  }

  return (
    <>
      <p className="bubble" role="status">
        <GameLine
          summary={{ ...settings, assisted, score, moveCount, maxTile, status }}
          origin={source}
        />
      </p>
      <div className="actions">
        <Button look={moveCount ? 'plain' : 'primary'} label="Play on" onClick={play} />
        {moveCount > 0 && (
          <Button
            look="primary"
            label="Review"
            onClick={() => view.show({ name: 'review', game })}
          />
        )}
      </div>
    </>
  );
}
