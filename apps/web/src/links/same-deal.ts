import type { Game, Referee } from '@kibitz/engine';

/** Milliseconds of work between chances for the page to answer the player. */
const SLICE = 20;

/**
 * Whether a game's seed brings its tiles. It does not where they came from another program, from
 * the adviser's player, or by hand.
 */
export async function followsItsSeed(
  game: Game,
  engine: Referee,
  signal?: AbortSignal,
): Promise<boolean> {
  let dealt = engine.newGame({ ...game.settings, board: game.at(0).board, goal: null });
  let sliceStart = performance.now();
  for (const { direction, tile } of game.turns()) {
    dealt = dealt.move(direction);
    const { index, value } = dealt.lastStep?.tile ?? {};
    if (index !== tile.index || value !== tile.value) return false;
    if (performance.now() - sliceStart < SLICE) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) return false;
    sliceStart = performance.now();
  }
  return String(dealt.board) === String(game.board);
}
