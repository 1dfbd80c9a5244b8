import type { Game } from '@kibitz/engine';
import { boxedRows, dottedRows } from '../text/board.ts';

/** A position as plain mode prints it, with a blank line above and below. */
export function positionLines(game: Game, grid: boolean | undefined): string[] {
  return ['', `Score: ${game.score}`, ...(grid ? boxedRows : dottedRows)(game.board), ''];
}

export function closingLine({ status, score }: Game): string {
  const opening = { playing: '', won: 'You win! ', lost: 'Game over. ' }[status];
  return `${opening}Final score: ${score}`;
}
