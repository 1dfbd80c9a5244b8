import { type Game, type GameFormat, writeGame } from '@kibitz/engine';
import { causeOf, dialogText, lostInExport, screenText, sentences } from '@kibitz/play';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { followsItsSeed } from '../links/same-deal.ts';
import { positionLink, seedLink } from '../links/write-link.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy.tsx';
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
      setOutcome(loss ? { text: sentences(dialogText.exported(), loss) } : undefined);
    } catch (error) {
      setOutcome({ text: dialogText.notExported({ cause: causeOf(error) }), failed: true });
    }
  }

  return (
    <Sheet title={screenText.share()}>
      {/* First, so that the rest stays where it is when this appears at the foot of a phone. */}
      {hasDeal && (
        <CopyField
          title={dialogText.thisDeal()}
          label={dialogText.copyLink()}
          note={dialogText.dealNote()}
          text={addressOf(seedLink(game, engine))}
        />
      )}
      <CopyField
        title={dialogText.thisPosition()}
        label={dialogText.copyLink()}
        note={dialogText.positionNote()}
        text={addressOf(positionLink(position))}
      />
      <div className="stack tight">
        <p>
          <strong>{dialogText.wholeGame()}</strong>{' '}
          <span className="muted">{dialogText.wholeNote()}</span>
        </p>
        <div className="actions">
          <Button
            icon={Download}
            label={dialogText.kibitzFile()}
            onClick={() => save('kibitz', 'kibitz')}
          />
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
