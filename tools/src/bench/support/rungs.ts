// Cuts a 4×4 game into the rungs of its ladder: a stage, or all the stages of one endgame.
import type { Board, Game } from '@kibitz/engine';
import { formationOf, largeTilesIn, stageOf, toGrid, twinOf } from '@kibitz/engine/internal';
import { mode } from 'simple-statistics';

export interface Rung {
  /** The index of its first move, and of the one after its last. */
  readonly from: number;
  readonly to: number;
  /** The tiles that it leads to, such as `32768 + 16384`. */
  readonly stretch: string;
  readonly kind: string;
  /** Where its large tiles mostly stood. */
  readonly layout: string;
  /** The sum of the large tiles once it is done. */
  readonly endSum: number;
  /** Games are seldom lost with fewer than five large tiles, so luck there is not worth the time. */
  readonly isRisky: boolean;
  readonly isLost: boolean;
}

/** A stretch ends as a twin of 512 or more is built, and these are the sums of large tiles then. */
const STRETCH_ENDS = [4096, 16_384, 32_768, 49_152, 57_344, 61_440, 63_488, 65_536, 131_072];
const LOOKS = 9;

function tilesIn(sum: number): number[] {
  const largest = 2 ** Math.floor(Math.log2(sum));
  return sum > 0 ? [largest, ...tilesIn(sum - largest)] : [];
}

function kindOf(stage: number): string {
  const twin = twinOf(stage);
  const length = largeTilesIn(stage);
  return twin
    ? `6 large tiles, twin of ${twin}`
    : `${length <= 3 ? '3 or fewer' : length} large tiles`;
}

/** The stages of one endgame have the same number. */
function rungAt(board: Board): number {
  const stage = stageOf(toGrid(board));
  return stage - (stage % ((twinOf(stage) ?? 256) / 256));
}

export function rungsOf(game: Game): Rung[] {
  const starts: { from: number; stage: number }[] = [];
  let index = 0;
  for (const { board } of game.turns()) {
    const stage = rungAt(board);
    // Until the new tile has merged as far as it will, the stage that built it is not over.
    const large = board.flat().filter((tile) => tile >= 256);
    const isSettled = new Set(large).size === large.length;
    if (index === 0 || (stage !== starts.at(-1)?.stage && isSettled))
      starts.push({ from: index, stage });
    index++;
  }
  return starts.map(({ from, stage }, at) => {
    const to = starts[at + 1]?.from ?? game.moveCount;
    const looks = Array.from(
      { length: LOOKS },
      (_, look) => from + Math.floor(((to - from) * look) / LOOKS),
    );
    const names = looks.map((move) => formationOf(toGrid(game.at(move).board)));
    const layout = names[mode(names.map((name) => names.indexOf(name)))];
    const end = STRETCH_ENDS.find((sum) => sum > stage * 256) ?? 2 ** 18;
    return {
      from,
      to,
      stretch: tilesIn(end).join(' + '),
      kind: kindOf(stage),
      layout,
      endSum: stage * 256 + (twinOf(stage) ?? 256),
      isRisky: largeTilesIn(stage) >= 5,
      isLost: to === game.moveCount && game.status === 'lost',
    };
  });
}
