import { type Game, type GameFormat, writeGame } from '@kibitz/engine';
import { lostInExport, messageOf } from '@kibitz/play';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { followsItsSeed } from '../links/same-deal.ts';
import { positionLink, seedLink } from '../links/write-link.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from './copy-field.tsx';
import { download } from './download.ts';
import { Sheet } from './sheet.tsx';

interface Props {
  readonly game: Game;
  /** The part of it that is on the board. */
  readonly position: Game;
}

const addressOf = (fragment: string): string => new URL(fragment, location.href).href;

export function ShareDialog({ game, position }: Props): ReactNode {
  const { engine } = useServices();
  const [outcome, setOutcome] = useState<{ readonly text: string; readonly failed?: true }>();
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
      const loss = lostInExport(game, format);
      setOutcome(loss ? { text: `Exported. ${loss}` } : undefined);
    } catch (error) {
      setOutcome({ text: `That cannot be exported: ${messageOf(error)}.`, failed: true });
    }
  }

  return (
    <Sheet title="Share and export">
      {/* First, so that the rest stays where it is when this appears at the foot of a phone. */}
      {hasDeal && (
        <CopyField
          label="This deal"
          note="The same start, and the same tiles for the same moves."
          text={addressOf(seedLink(game, engine))}
        />
      )}
      <CopyField
        label="This position"
        note="Opens this board."
        text={addressOf(positionLink(position))}
      />
      <div className="stack tight">
        <p>
          <strong>The whole game</strong>{' '}
          <span className="muted">A Kibitz file opens in the terminal app too.</span>
        </p>
        <div className="actions">
          <Button icon={Download} label="Kibitz file" onClick={() => save('kibitz', 'kibitz')} />
          <Button icon={Download} label="2048verse" onClick={() => save('verse', 'vrs')} />
        </div>
        {outcome && (
          <p className={outcome.failed ? 'problem' : 'bubble'} role="alert">
            {outcome.text}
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
