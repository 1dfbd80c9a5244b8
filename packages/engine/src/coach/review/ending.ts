import { isMarkedDown, isMistake } from '../grades.ts';
import { isCostly } from '../scale.ts';
import type { Ending, GradedMove } from '../types.ts';
import { stakeOf } from './stake.ts';

/** A setback is made good once this share of it is won back. */
const RECOVERED = 0.9;
/** The least chance that one tile must take away to be blamed. */
const UNLUCKY_DROP = 0.2;
/** A slip that cost its player less came on a board that was already all but lost. */
const LEAST_COST = 0.05;
/** An inaccuracy that cost its player so much was a mistake for them. */
const GRAVE_COST = 0.15;
/** A loss is laid on nothing before the last stage, within these bounds in moves. */
const LEAST_MEMORY = 30;
const MOST_MEMORY = 200;

interface Setback {
  readonly move: number;
  readonly size: number;
}

interface Setbacks {
  /** The worst move and the worst tile that the player never made good. */
  readonly badMove: Setback | undefined;
  readonly badTile: Setback | undefined;
  readonly lastMistake: { readonly move: number; readonly stoodUnmended: boolean } | undefined;
}

function setbacksOf(moves: readonly GradedMove[], first: number): Setbacks {
  let badMove: Setbacks['badMove'];
  let badTile: Setbacks['badTile'];
  let lastMistake: Setbacks['lastMistake'];
  let nextChance = 0;
  let laterPeak = 0;
  for (let move = moves.length - 1; move >= first; move--) {
    const { grade } = moves[move];
    const { chance, cost, tile } = stakeOf(moves[move]);
    // The chance of a tile that was then built is no part of the loss.
    if (tile !== stakeOf(moves[moves.length - 1]).tile) break;
    const drop = chance - nextChance;
    if (laterPeak < chance * RECOVERED && drop >= (badTile?.size ?? UNLUCKY_DROP)) {
      badTile = { move, size: drop };
    }
    const isRecent = move >= moves.length - LEAST_MEMORY;
    const counts = tile ? cost >= LEAST_COST : isRecent || grade === 'blunder';
    if (counts && (isMistake(grade) || (tile && isMarkedDown(grade) && cost >= GRAVE_COST))) {
      const stoodUnmended = laterPeak <= chance + cost * RECOVERED;
      if (isRecent) lastMistake ??= { move, stoodUnmended };
      const canLose = tile !== undefined || grade === 'blunder' || isCostly(moves[move]);
      if (canLose && stoodUnmended && cost >= (badMove?.size ?? 0)) badMove = { move, size: cost };
    }
    nextChance = chance + cost;
    laterPeak = Math.max(laterPeak, nextChance);
  }
  return { badMove, badTile, lastMistake };
}

const numbered = (move: number): string => `move ${(move + 1).toLocaleString('en')}`;

/** Why a lost game was lost. `lastStage` is the index of the move that began its last stage. */
export function explainLoss(moves: readonly GradedMove[], lastStage: number): Ending {
  const memory = Math.min(Math.max(moves.length - lastStage, LEAST_MEMORY), MOST_MEMORY);
  const { badMove, badTile, lastMistake } = setbacksOf(moves, Math.max(moves.length - memory, 0));
  if (badMove) {
    const { played, best } = moves[badMove.move];
    const text = `Lost to ${numbered(badMove.move)}: it went ${played}, and ${best} was better.`;
    return { cause: 'move', move: badMove.move, text };
  }

  const effect = lastMistake?.stoodUnmended ? 'made it likelier' : 'had been made good';
  const aside = lastMistake ? ` The mistake at ${numbered(lastMistake.move)} ${effect}.` : '';
  const named = lastMistake && { lastMistake: lastMistake.move };
  if (badTile) {
    const text = `Lost to bad luck, with the tile after ${numbered(badTile.move)}.${aside}`;
    return { cause: 'luck', move: badTile.move, ...named, text };
  }
  const text = `No one move or tile lost this game: the board filled up little by little.${aside}`;
  return { cause: 'drift', move: moves.length - 1, ...named, text };
}
