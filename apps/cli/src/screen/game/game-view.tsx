import {
  ARROWS,
  describeHint,
  describeOutlook,
  describeVerdict,
  formatCount,
  hasOwnOdds,
  mayUndo,
  oddsOf,
  type PlayState,
  type Whose,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import type { BoardPicture } from '../board/picture.ts';
import { aboveFooter, Frame, hints, type KeyHint, problem, type Status } from '../parts/frame.tsx';
import { promptText, wordsOf } from '../parts/prompt.ts';
import { Table, tableScale } from '../parts/table.tsx';
import type { Area } from '../terminal/display.ts';
import { ACCENT } from '../theme.ts';
import { GAME_PANEL_HEIGHT, GamePanel } from './game-panel.tsx';

interface GameViewProps {
  readonly area: Area;
  readonly state: PlayState;
  readonly whose: Whose;
  readonly message: string | undefined;
  /** What the player has typed, while a cell and a value are asked for. */
  readonly answer: string | undefined;
}

export function showsBoard({ game }: PlayState, area: Area): boolean {
  return tableScale(game.settings.size, aboveFooter(area)) !== undefined;
}

export function GameView(props: GameViewProps): ReactNode {
  const { area, state, whose } = props;
  return (
    <Frame area={area} status={statusOf(props)} keys={keysFor(props)}>
      <Table
        room={aboveFooter(area)}
        picture={pictureOf(props)}
        panel={(width) => <GamePanel state={state} whose={whose} width={width} />}
        panelHeight={GAME_PANEL_HEIGHT}
      />
    </Frame>
  );
}

function pictureOf({ state, answer }: GameViewProps): BoardPicture {
  const { game, pending, held, hint } = state;
  const starred = (held ?? hint?.moves.find(({ reason }) => reason))?.cells;
  if (answer === undefined)
    return { board: game.board, marked: game.lastStep?.tile.index, starred };
  return { board: (pending ?? game).board, marked: Number(wordsOf(answer)[0]), numbered: true };
}

function statusOf({ state, whose, message, answer }: GameViewProps): Status | undefined {
  if (answer !== undefined) {
    const question = state.pending ? 'New tile, as INDEX or INDEX 4:' : 'Place INDEX VALUE: p';
    const prompt = promptText(question, answer);
    return message ? problem(`${message}\n${prompt}`) : { text: prompt };
  }
  return problem(message ?? state.notices[0]?.text) ?? newsOf(state, whose);
}

function newsOf(state: PlayState, whose: Whose): Status | undefined {
  const { game, hint, verdict, change, aiMovesLeft, advising } = state;
  const warning = state.held ?? state.warning;
  const onward = state.notes.learning ? ' Press b for your next step.' : '';
  const score = `Final score: ${formatCount(game.score)}.${onward}`;
  if (game.status === 'won') return { text: `You win! ${score}`, colour: 'green' };
  if (game.status === 'lost')
    return { text: `Game over. ${score}${warning ? `\n${warning.text}` : ''}`, colour: 'red' };
  // A hint that was asked for takes the place of a warning. The adviser's come unasked.
  if (warning && (advising || !hint))
    return { text: warning.text, colour: GRADE_COLOURS[warning.grade] };
  if (hint?.best) {
    const odds = oddsOf(hint.moves[0], hint, whose);
    const outlook = odds && odds.kind !== 'reach' ? ` ${describeOutlook(odds)}` : '';
    return { text: `Hint: ${ARROWS[hint.best]} ${describeHint(hint)}${outlook}`, colour: ACCENT };
  }
  if (state.thinking) return { text: 'Thinking…' };
  if (change === 'batch' && aiMovesLeft) return { text: 'The AI is playing flat out.' };
  if (change === 'ai' && game.lastStep?.kind === 'move') {
    const { direction } = game.lastStep;
    const left = aiMovesLeft && Number.isFinite(aiMovesLeft) ? `, ${aiMovesLeft} to go` : '';
    return { text: `The AI played ${ARROWS[direction]} ${direction}${left}.` };
  }
  if (aiMovesLeft) return { text: 'Thinking…' };
  if (verdict) return { text: describeVerdict(verdict, whose) };
  if (state.isNewcomer) return { text: 'Never reached 2048? Press b to learn how.' };
  if (change === 'resume') return { text: 'Welcome back. This is where you left off.' };
  return undefined;
}

function keysFor({ area, state, whose, answer }: GameViewProps): KeyHint[] {
  const { game, aiMovesLeft, advising } = state;
  if (!showsBoard(state, area)) return hints('x leave', 'n new game', 'g games');
  if (answer !== undefined) return hints('Enter done', 'Esc cancel');
  if (aiMovesLeft) return hints('Space stop', '+ faster', '- slower', 'l level', 'x leave');
  const undo = mayUndo(state) ? ['u undo'] : [];
  const always = ['? help', 'x leave'];
  const showMe = state.held || state.warning ? ['m show me'] : [];
  const elsewhere = ['t practice', 'y progress'];
  if (game.status !== 'playing') {
    const carryOn = game.status === 'won' ? ['c carry on'] : [];
    const review = game.moveCount > 0 ? ['v review'] : [];
    const first = [...carryOn, ...review, ...showMe, 'n new', ...undo];
    return hints(...first, ...elsewhere, ...always, 'g games');
  }
  const hasBoth = state.hint && hasOwnOdds(state.hint.moves.at(0), state.hint);
  const figures = hasBoth ? [whose === 'yours' ? 'f the AI’s chance' : 'f your chance'] : [];
  const move = ['←↑↓→ move', ...showMe, ...figures];
  if (advising) return hints(...move, 'p place', ...undo, 'e end advice', ...always);
  // 80 columns hold one pair or the other, and the ways elsewhere matter most before play begins.
  const inPlay = ['Space autoplay', ...undo];
  const hasBegun = state.change !== 'open' && state.change !== 'resume';
  const [sooner, later] = hasBegun ? [inPlay, elsewhere] : [elsewhere, inPlay];
  const usual = ['i AI ×10', ...sooner, 'n new'];
  // A key of the moment takes the room of the usual ones, never that of help.
  const rest = move.length > 1 ? [...always, ...usual] : [...usual, ...always];
  return hints(...move, 'h hint', ...rest, ...later, 'p place', 'g games', 'v review', 'o options');
}
