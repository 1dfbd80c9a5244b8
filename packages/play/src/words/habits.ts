import type { Board, Game, Reason, Review } from '@kibitz/engine';
import { habitText, reviewText } from '../catalogue/en/review.ts';
import { costOf } from '../model/cost.ts';

/** Fewer moves than this are no habit. */
const LEAST_MOVES = 3;
const LEAST_BOARDS = 30;
const NEEDS_CORNER = 64;
const BEGINNER_BELOW = 2048;

const ADVICE: Readonly<Record<Reason['kind'], keyof typeof habitText>> = {
  'misses-win': 'win',
  'leaves-corner': 'corner',
  'misses-corner': 'corner',
  'forces-move': 'edge',
  'opens-row': 'edge',
  'opens-column': 'edge',
  loses: 'room',
  'risks-loss': 'room',
  'raises-risk': 'room',
  'risks-trap': 'room',
  'misses-merge': 'room',
  'opens-gap': 'edge',
  misplaces: 'order',
  buries: 'order',
  'parts-pair': 'order',
  'breaks-chain': 'order',
};

export interface Habit {
  readonly advice: string;
  /** A sentence on how the game went against it. */
  readonly evidence: string;
}

function isCornered(board: Board): boolean {
  const largest = Math.max(...board.flat());
  return [board[0], board.at(-1)].some((row) => row?.[0] === largest || row?.at(-1) === largest);
}

/** The AI survives without a corner for a long time, so no verdict tells a beginner of this. */
function wanderingOf(game: Game): Habit | undefined {
  if (game.status !== 'lost' || game.maxTile >= BEGINNER_BELOW) return undefined;
  const boards = Array.from(game.turns(), ({ board }) => board).filter(
    (board) => Math.max(...board.flat()) >= NEEDS_CORNER,
  );
  const astray = boards.filter((board) => !isCornered(board)).length;
  if (boards.length < LEAST_BOARDS || astray <= boards.length / 2) return undefined;
  return {
    advice: habitText.corner(),
    evidence: reviewText.wandered({ part: astray, whole: boards.length }),
  };
}

function commonestOf({ moves }: Review): Habit | undefined {
  const adviceFor = moves.map(({ reason }) => reason && ADVICE[reason.kind]);
  const [commonest] = [...new Set(Object.values(ADVICE))]
    .map((advice) => ({ advice, at: [...moves.keys()].filter((at) => adviceFor[at] === advice) }))
    .sort((one, other) => other.at.length - one.at.length);
  const { advice, at } = commonest;
  if (at.length < LEAST_MOVES) return undefined;
  const costliest = at.reduce((one, other) =>
    costOf(moves[other]) > costOf(moves[one]) ? other : one,
  );
  const evidence = reviewText.against({ count: at.length, number: costliest + 1 });
  return { advice: habitText[advice](), evidence };
}

/** The one piece of advice that a game went against most. */
export function habitOf(game: Game, review: Review): Habit | undefined {
  return wanderingOf(game) ?? commonestOf(review);
}
