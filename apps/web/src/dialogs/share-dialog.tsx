import { type Game, type GameFormat, writeGame } from '@kibitz/engine';
import { messageOf } from '@kibitz/play';
import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useServices } from '../app/services.ts';
import { followsItsSeed } from '../links/same-deal.ts';
import { positionLink, seedLink } from '../links/write-link.ts';
import { Button } from '../ui/button.tsx';
import { download } from './download.ts';
import { Sheet } from './sheet.tsx';

interface Props {
  readonly game: Game;
  /** The part of it that is on the board. */
  readonly position: Game;
}

export function ShareDialog({ game, position }: Props): ReactNode {
  const { engine } = useServices();
  const [problem, setProblem] = useState<string>();
  const [hasDeal, setHasDeal] = useState(false);
  useEffect(() => {
    const check = new AbortController();
    void followsItsSeed(game, engine, check.signal).then(setHasDeal);
    return () => check.abort();
  }, [game, engine]);

  function save(format: GameFormat, extension: string): void {
    const { rows, cols } = game.settings.size;
    try {
      download(`game-${rows}x${cols}-${game.score}.${extension}`, fileOf(game, format));
      setProblem(undefined);
    } catch (error) {
      setProblem(`That cannot be exported: ${messageOf(error)}.`);
    }
  }

  return (
    <Sheet title="Share and export">
      {/* First, so that the rest stays where it is when this appears at the foot of a phone. */}
      {hasDeal && (
        <Link
          label="This deal"
          note="The same start, and the same tiles for the same moves."
          fragment={seedLink(game, engine)}
        />
      )}
      <Link label="This position" note="Opens this board." fragment={positionLink(position)} />
      <div className="stack tight">
        <p>
          <strong>The whole game</strong>{' '}
          <span className="muted">A Kibitz file opens in the terminal app too.</span>
        </p>
        <div className="actions">
          <Button icon={Download} label="Kibitz file" onClick={() => save('kibitz', 'kibitz')} />
          <Button icon={Download} label="2048verse" onClick={() => save('verse', 'vrs')} />
        </div>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </Sheet>
  );
}

/** 2048verse's files are Latin-1. */
function fileOf(game: Game, format: GameFormat): BlobPart {
  const text = writeGame(game, format);
  return format === 'verse' ? Uint8Array.from(text, (char) => char.charCodeAt(0)) : text;
}

interface LinkProps {
  readonly label: string;
  readonly note: string;
  readonly fragment: string;
}

function Link({ label, note, fragment }: LinkProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const url = new URL(fragment, location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // With no access to the clipboard, the link is left selected for the player to copy.
      field.current?.select();
    }
  }

  return (
    <div className="stack tight">
      <label htmlFor={id}>
        <strong>{label}</strong> <span className="muted">{note}</span>
      </label>
      <div className="row">
        <input
          ref={field}
          id={id}
          className="field"
          readOnly
          value={url}
          onFocus={(event) => event.target.select()}
        />
        <Button icon={copied ? Check : Copy} label={copied ? 'Copied' : 'Copy'} onClick={copy} />
      </div>
    </div>
  );
}
