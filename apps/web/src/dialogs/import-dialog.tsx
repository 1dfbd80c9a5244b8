import { commonText, dialogText, type OpenInput, progressOf } from '@kibitz/play';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { FileButton } from './file-button.tsx';
import { GameLine } from './game-line.tsx';
import { type Reading, readInput } from './read-input.ts';
import { Sheet } from './sheet.tsx';
import '../ui/field.css';

/** So that a board is not judged while it is still being typed. */
const TYPING_PAUSE = 400;

interface Offer {
  readonly input?: string | File;
  readonly typed?: string;
}

/** Shows what it has read before it touches the game, so that a stray paste changes nothing. */
export function ImportDialog({ given }: { readonly given: Offer }): ReactNode {
  const { controller, view } = useServices();
  const [offer, setOffer] = useState(given);
  const [result, setResult] = useState<{ readonly of: Offer; readonly reading: Reading }>();
  const reading = result?.of === offer ? result.reading : undefined;
  useEffect(() => setOffer(given), [given]);

  useEffect(() => {
    const input = offer.typed?.trim() ? offer.typed : offer.input;
    if (!input) return;
    let wanted = true;
    const read = async (): Promise<void> => {
      const reading = await readInput(controller, input);
      if (wanted && reading.isBackup) view.open({ name: 'backup', input });
      else if (wanted) setResult({ of: offer, reading });
    };
    const timer = setTimeout(read, offer.typed ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [controller, view, offer]);

  return (
    <Sheet
      title={dialogText.import()}
      footer={reading?.opened && <Actions opened={reading.opened} />}
    >
      {reading?.problem && (
        <p className="problem" role="alert">
          {dialogText.notOpened({ source: reading.source, cause: reading.problem })}
        </p>
      )}
      {reading?.readings?.map(({ label, opened }) => (
        <Button
          key={label}
          label={label}
          onClick={() => setResult({ of: offer, reading: { source: reading.source, opened } })}
        />
      ))}
      {reading?.opened && (
        <p className="bubble" role="status">
          <GameLine summary={progressOf(reading.opened.game)} origin={reading.source} />
        </p>
      )}
      {reading?.opened?.assumptions.map((assumption) => (
        <p key={assumption} role="status">
          {assumption}
        </p>
      ))}
      <label className="stack tight">
        <span className="muted">{dialogText.importNote()}</span>
        <textarea
          className="field"
          rows={4}
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'2 . . .\n4 2 . .\n8 4 . .\n64 16 8 2'}
          value={offer.typed ?? ''}
          onChange={(event) => setOffer({ typed: event.target.value })}
        />
      </label>
      <FileButton label={dialogText.chooseFile()} onFile={(input) => setOffer({ input })} />
    </Sheet>
  );
}

function Actions({ opened }: { readonly opened: OpenInput }): ReactNode {
  const { view } = useServices();
  const { game, drill } = opened;
  const [busy, setBusy] = useState(false);
  const { screen } = view.getState();
  const advising =
    screen.name === 'adviser' || (screen.name === 'editor' && screen.purpose === 'advise');
  const practising = screen.name === 'endgames' && drill;
  const usual = game.moveCount > 0 ? 'review' : 'play';
  const main = advising ? 'advise' : practising ? 'practise' : usual;

  const actions = {
    play: () => opened.play().then(view.showGame),
    review: async () => view.show({ name: 'review', game, gameId: await opened.keep() }),
    practise: () => drill && view.show({ name: 'drill', choice: drill }),
    advise() {
      opened.advise();
      view.showGame();
    },
  };

  const button = (action: keyof typeof actions, label: string): ReactNode => (
    <Button
      look={action === main ? 'primary' : 'plain'}
      label={label}
      disabled={busy}
      onClick={() => {
        setBusy(true);
        actions[action]();
      }}
    />
  );

  return (
    <div className="actions grow">
      {button('play', game.status === 'lost' ? dialogText.open() : dialogText.playOn())}
      {game.moveCount > 0 && button('review', commonText.review())}
      {practising && button('practise', dialogText.practiseIt())}
      {advising && button('advise', dialogText.adviseOnIt())}
    </div>
  );
}
