import {
  describeKind,
  describeSource,
  describeVerdict,
  GRADE_MARKS,
  type PlayState,
  type Whose,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { Choice } from '../ui/choice.tsx';
import { RemarkBubble } from '../ui/remark-bubble.tsx';
import { useWhose } from '../ui/whose.tsx';
import { MoveList } from './move-list.tsx';
import type { TileEntry } from './use-tile-entry.ts';

const NEW_TILES = [2, 4];

interface Props {
  readonly state: PlayState;
  readonly entry: TileEntry;
}

/** The one thing most worth saying about the game just now. */
export function Remark({ state, entry }: Props): ReactNode {
  const { engine, view } = useServices();
  const { game, hint, pending, advising } = state;
  const warning = state.held ?? state.warning;
  const whose = useWhose();
  const source = describeSource(state.notes);
  return (
    <>
      {warning && !(state.held && hint) && (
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
          <p>{smallTalk(state, whose)}</p>
          {state.isNewcomer && !game.assisted && game.board.flat().length === 16 && (
            <p>
              <button type="button" className="link" onClick={() => view.show({ name: 'learn' })}>
                Never reached 2048? Learn how
              </button>
            </p>
          )}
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

function smallTalk(state: PlayState, whose: Whose): string {
  const { game, thinking, aiMovesLeft, verdict, settings } = state;
  if (thinking) return 'Let me think…';
  if (aiMovesLeft === Infinity) return 'My turn. Make a move to take over.';
  if (aiMovesLeft) return `My turn: ${aiMovesLeft} to go.`;
  if (game.status === 'won') return 'Well played.';
  if (game.status === 'lost') return 'Shall we see where it went wrong?';
  if (verdict) return describeVerdict(verdict, whose);
  if (game.moveCount === 0) return 'Swipe or use the arrows. Equal tiles merge.';
  if (settings.coach) return 'I’ll warn you of a mistake.';
  return 'I’m watching. Ask for a hint any time.';
}
