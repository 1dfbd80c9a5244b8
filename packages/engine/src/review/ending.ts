import type { Ending, GradedMove } from './types.ts';

/** A setback is made good once the chance is back to this share of what it was. */
const RECOVERED = 0.9;
/** The least chance that one tile must take away to be blamed. */
const UNLUCKY_DROP = 0.2;
/** A loss is not laid on anything further back than this. */
const MEMORY = 200;

interface Setback {
  readonly move: number;
  readonly size: number;
}

/** Why a lost game was lost: the worst setback that the player never made good. */
export function explainLoss(moves: readonly GradedMove[]): Ending {
  let badMove: Setback | undefined;
  let badTile: Setback | undefined;
  let nextChance = 0;
  let laterPeak = 0;
  for (let move = moves.length - 1; move >= Math.max(moves.length - MEMORY, 0); move--) {
    const { chance, cost, grade } = moves[move];
    const drop = chance - nextChance;
    if (laterPeak < chance * RECOVERED && drop >= (badTile?.size ?? UNLUCKY_DROP)) {
      badTile = { move, size: drop };
    }
    const wasFatal = grade === 'blunder' && move === moves.length - 1;
    const wasCostly = grade === 'blunder' || grade === 'mistake';
    const stoodUnmended = laterPeak < chance + cost * RECOVERED;
    if ((wasFatal || (wasCostly && stoodUnmended)) && cost >= (badMove?.size ?? 0)) {
      badMove = { move, size: cost };
    }
    nextChance = chance + cost;
    laterPeak = Math.max(laterPeak, nextChance);
  }

  if (badMove) {
    const { played, best } = moves[badMove.move];
    const text = `Lost to a move: move ${badMove.move + 1} went ${played}, and ${best} was safer.`;
    return { cause: 'move', move: badMove.move, text };
  }
  if (badTile) {
    const text = `Lost to bad luck: no move was a mistake at the end, but the tile after move ${badTile.move + 1} took ${Math.round(badTile.size * 100)} points off the chance to survive.`;
    return { cause: 'luck', move: badTile.move, text };
  }
  const text = 'No one move or tile lost this game: the board filled up little by little.';
  return { cause: 'drift', move: moves.length - 1, text };
}
