import {
  describeKind,
  describeVerdict,
  GRADE_MARKS,
  isMistake,
  type PlayState,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Choice } from '../ui/choice.tsx';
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
  const { game, hint, verdict, pending, advising } = state;
  const flagged = verdict && isMistake(verdict.grade) ? verdict : undefined;
  return (
    <>
      {flagged && (
        <p className="bubble" data-grade={flagged.grade}>
          <strong className="badge">{GRADE_MARKS[flagged.grade]}</strong> {describeVerdict(flagged)}
        </p>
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
      {!flagged && !pending && !hint && (
        <div className="bubble">
          <p>{smallTalk(state)}</p>
          <p className="muted">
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
