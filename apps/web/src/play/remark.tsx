import {
  describeKind,
  describeSource,
  describeVerdict,
  GRADE_MARKS,
  type PlayState,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Choice } from '../ui/choice.tsx';
import { RemarkBubble } from '../ui/remark-bubble.tsx';
import { MoveList } from './move-list.tsx';
import type { TileEntry } from './use-tile-entry.ts';

const NEW_TILES = [2, 4];

interface Props {
  readonly state: PlayState;
  readonly entry: TileEntry;
}

/** The one thing most worth saying about the game just now. */
export function Remark({ state, entry }: Props): ReactNode {
  const { engine } = useServices();
  const { game, hint, warning, pending, advising } = state;
  const source = describeSource(state.notes);
  return (
    <>
      {warning && (
        <RemarkBubble grade={warning.grade} lesson={warning.lesson}>
          <p className="grow">
            <strong className="badge">{GRADE_MARKS[warning.grade]}</strong> {warning.text}
          </p>
        </RemarkBubble>
      )}
      {pending && (
        <div className="bubble">
          <Choice
            label="New tile"
            note="Tap the cell where it appeared."
            options={NEW_TILES}
            value={entry.value}
            onChange={entry.setValue}
          />
        </div>
      )}
      {hint && !pending && <MoveList analysis={hint} advising={advising} />}
      {!warning && !pending && !hint && (
        <div className="bubble" data-coached={state.settings.coach}>
          <p>{smallTalk(state)}</p>
          <p className="muted">
            {source && `${source} · `}
            {describeKind({ ...game.settings, assisted: game.assisted })} ·{' '}
            {engine.backend === 'wasm' ? 'WASM' : 'TypeScript'} engine
            {state.unsaved && <span className="problem"> · not saved</span>}
          </p>
        </div>
      )}
    </>
  );
}

function smallTalk({ game, thinking, aiMovesLeft, verdict }: PlayState): string {
  if (thinking) return 'Let me think…';
  if (aiMovesLeft === Infinity) return 'My turn. Make a move to take over.';
  if (aiMovesLeft) return `My turn: ${aiMovesLeft} to go.`;
  if (verdict) return describeVerdict(verdict);
  if (game.status === 'won') return 'Well played.';
  if (game.status === 'lost') return 'Shall we see where it went wrong?';
  if (game.moveCount === 0) return 'Swipe or use the arrows. Equal tiles merge.';
  return 'I’m watching. Ask for a hint any time.';
}
