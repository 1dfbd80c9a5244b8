import {
  type AdviceView,
  type GameView,
  type MomentState,
  mayUndo,
  momentText,
  type PlayState,
  sentences,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import type { BoardPicture } from '../board/picture.ts';
import { aboveFooter, Frame, hints, type KeyHint, problem, type Status } from '../parts/frame.tsx';
import { promptText, wordsOf } from '../parts/prompt.ts';
import { Table, tableScale } from '../parts/table.tsx';
import type { Area } from '../terminal/display.ts';
import { hintStatus, toggleHints } from './comparison.tsx';
import { GAME_PANEL_HEIGHT, GamePanel } from './game-panel.tsx';

interface GameViewProps {
  readonly area: Area;
  readonly state: PlayState;
  readonly view: GameView;
  readonly advice: AdviceView;
  readonly moments: MomentState;
  readonly message: string | undefined;
  /** What the player has typed, while a cell and a value are asked for. */
  readonly answer: string | undefined;
}

export function showsBoard({ game }: PlayState, area: Area): boolean {
  return tableScale(game.settings.size, aboveFooter(area)) !== undefined;
}

export function GameScreen(props: GameViewProps): ReactNode {
  const { area, state, view, advice } = props;
  return (
    <Frame area={area} status={statusOf(props)} keys={keysFor(props)}>
      <Table
        room={aboveFooter(area)}
        picture={pictureOf(props)}
        panel={(width) => <GamePanel state={state} view={view} hint={advice.hint} width={width} />}
        panelHeight={GAME_PANEL_HEIGHT}
      />
    </Frame>
  );
}

function pictureOf({
  state: { game, pending },
  view: { cells: starred },
  answer,
}: GameViewProps): BoardPicture {
  if (answer === undefined)
    return { board: game.board, marked: game.lastStep?.tile.index, starred };
  return { board: (pending ?? game).board, marked: Number(wordsOf(answer)[0]), numbered: true };
}

function statusOf(props: GameViewProps): Status | undefined {
  const { state, message, answer } = props;
  if (answer !== undefined) {
    const question = state.pending ? 'New tile, as INDEX or INDEX 4:' : 'Place INDEX VALUE: p';
    const prompt = promptText(question, answer);
    return message ? problem(`${message}\n${prompt}`) : { text: prompt };
  }
  return problem(message ?? state.notices[0]?.text) ?? newsOf(props);
}

function newsOf({
  state,
  view: { ending, remark },
  advice: { comment, hint },
  moments,
}: GameViewProps): Status | undefined {
  const cheer = moments.moment?.title;
  if (ending) {
    const text = sentences(
      ending.title,
      ending.text,
      moments.isNewBest ? momentText.best() : cheer,
      state.notes.learning && 'Press b for your next step.',
    );
    return {
      text: comment ? `${text}\n${comment.text}` : text,
      colour: state.game.status === 'won' ? 'green' : 'red',
    };
  }
  // There is no room for both. The way to play a held move stays among the keys.
  if (comment?.grade && !(hint && comment.topic === 'held'))
    return { text: comment.text, colour: GRADE_COLOURS[comment.grade] };
  if (hint) return hintStatus(hint);
  if (cheer) return { text: cheer, colour: 'green' };
  const isIdle = state.isNewcomer && !state.game.assisted && !state.settings.coach;
  const text = comment?.text ?? (isIdle ? 'Never reached 2048? Press b to learn how.' : remark);
  return text === undefined ? undefined : { text };
}

function keysFor({ area, state, advice: { comment, hint }, answer }: GameViewProps): KeyHint[] {
  const { game, aiMovesLeft, advising } = state;
  if (!showsBoard(state, area)) return hints('x leave', 'n new game', 'g games');
  if (answer !== undefined) return hints('Enter done', 'Esc cancel');
  if (aiMovesLeft) return hints('Space stop', '+ faster', '- slower', 'l level', 'x leave');
  const undo = mayUndo(state) ? ['u undo'] : [];
  const always = ['? help', 'x leave'];
  const showMe = comment?.lesson ? ['m show me'] : [];
  const elsewhere = ['t practice', 'y progress'];
  if (game.status !== 'playing') {
    const carryOn = game.status === 'won' ? ['c carry on'] : [];
    const review = game.moveCount > 0 ? ['v review'] : [];
    const first = [...carryOn, ...review, ...showMe, 'n new', ...undo];
    return hints(...first, ...elsewhere, ...always, 'g games');
  }
  const insist = comment?.topic === 'held' ? ['! play it anyway'] : [];
  const ofHint = hint ? ['z explore', ...toggleHints(hint.toggle)] : [];
  const move = ['←↑↓→ move', ...insist, ...showMe, ...ofHint];
  if (advising) return hints(...move, 'e end advice', ...always, 'p place', ...undo);
  // 80 columns hold one pair or the other, and the ways elsewhere matter most before play begins.
  const inPlay = ['Space autoplay', ...undo];
  const hasBegun = state.change !== 'open' && state.change !== 'resume';
  const [sooner, later] = hasBegun ? [inPlay, elsewhere] : [elsewhere, inPlay];
  const usual = ['i AI ×10', ...sooner, 'n new'];
  // A key of the moment takes the room of the usual ones, never that of help.
  const rest = move.length > 1 ? [...always, ...usual] : [...usual, ...always];
  return hints(...move, 'h hint', ...rest, ...later, 'p place', 'g games', 'v review', 'o options');
}
