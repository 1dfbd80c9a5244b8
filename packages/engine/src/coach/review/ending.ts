// What lost a game: the mistakes and the tiles that its player never made good.
import { isMistake } from '../grades.ts';
import { HARM } from '../harm.ts';
import type { GradedMove, Stake } from '../types.ts';
import type { Ending } from './types.ts';

/** A setback is made good once this share of it is won back. */
const RECOVERED = 0.9;
/** The least share of a full chance that one tile must take away to be blamed. */
const UNLUCKY_DROP = 0.2;
/** The last moves of a game. A mistake among them came too late to be made good by building a tile. */
export const LAST_MOVES = 30;

/** What a verdict's player had at stake, as a chance. Points have no upper end, so there it is the AI's. */
export function chanceAtStake({ stake, chance, cost }: GradedMove): Omit<Stake, 'kind'> {
  return stake && stake.kind !== 'points' ? stake : { value: chance, cost };
}

export interface Setbacks {
  /** The indexes of the mistakes that were never made good. */
  readonly mistakes: readonly number[];
  /** The worst such tile: the move that it followed, and the chance that it took. */
  readonly badTile: { readonly move: number; readonly drop: number } | undefined;
}

export function setbacksOf(moves: readonly GradedMove[]): Setbacks {
  const mistakes: number[] = [];
  let badTile: Setbacks['badTile'];
  let [nextChance, laterPeak] = [0, 0];
  const lastTile = chanceAtStake(moves[moves.length - 1]).tile;
  for (let move = moves.length - 1; move >= 0; move--) {
    const { value, cost, tile = 0 } = chanceAtStake(moves[move]);
    // The chance of a tile that was then built is no part of the loss.
    if (tile < (lastTile ?? 0) && move < moves.length - LAST_MOVES) break;
    const drop = value - nextChance;
    const isSameTile = tile === (lastTile ?? 0);
    if (isSameTile && laterPeak < value * RECOVERED && drop >= (badTile?.drop ?? UNLUCKY_DROP))
      badTile = { move, drop };
    const { grade } = moves[move];
    const canLose = grade === 'blunder' || (isMistake(grade) && cost >= HARM.mistake);
    if (canLose && laterPeak <= value + cost * RECOVERED) mistakes.push(move);
    nextChance = value + cost;
    if (isSameTile) laterPeak = Math.max(laterPeak, nextChance);
  }
  return { mistakes, badTile };
}

const numbered = (move: number): string => `move ${(move + 1).toLocaleString('en')}`;

/** Why a lost game was lost. The key move is one of the setbacks' mistakes, if there is any. */
export function explainLoss(
  moves: readonly GradedMove[],
  { mistakes, badTile }: Setbacks,
  keyMove: number | undefined,
): Ending {
  if (keyMove !== undefined && mistakes.includes(keyMove)) {
    return { cause: 'move', move: keyMove, text: `Lost to ${numbered(keyMove)}.` };
  }
  const lastMistake = moves.findLastIndex(({ grade }) => isMistake(grade));
  const named = lastMistake >= Math.max(moves.length - LAST_MOVES, 0) && { lastMistake };
  if (badTile) {
    const text = `Lost to bad luck, with the tile after ${numbered(badTile.move)}.`;
    return { cause: 'luck', move: badTile.move, ...named, text };
  }
  const text = named ? 'The game was lost.' : 'Lost as the board filled up, little by little.';
  return {
    cause: 'drift',
    move: moves.length - 1,
    ...named,
    text,
  };
}
