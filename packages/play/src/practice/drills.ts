import { type Game, KibitzError } from '@kibitz/engine';
import { startEndgame } from './endgame-drill.ts';
import { dealEndgame, ENDGAMES } from './endgames.ts';
import type { Practice } from './practice.ts';
import { startRound } from './round.ts';
import { startTutorial } from './tutorial-drill.ts';
import type { Drill, DrillChoice } from './types.ts';

export function startDrill(practice: Practice, choice: DrillChoice): Drill {
  const { engine } = practice;
  switch (choice.kind) {
    case 'puzzles':
      return startRound(practice);
    case 'tutorial':
      return startTutorial(practice, choice.id);
    case 'endgame': {
      const endgame = ENDGAMES.find(({ id }) => id === choice.id) ?? ENDGAMES[0];
      const deal = (): Game => dealEndgame(engine, endgame);
      return startEndgame(practice, { ...endgame, deal, resumes: () => true });
    }
    case 'position': {
      const { board, fourRate } = choice;
      return startEndgame(practice, {
        id: 'position',
        title: 'Your position',
        deal: () => engine.newGame({ board, fourRate, goal: null }),
        resumes: (saved) =>
          saved.settings.fourRate === fourRate &&
          JSON.stringify(saved.at(0).board) === JSON.stringify(board),
      });
    }
  }
}

/** The endgame from a game's last position. Refuses one with no move to make. */
export function endgameFrom({ board, status, maxTile, settings }: Game): DrillChoice {
  if (maxTile === 0) throw new KibitzError('invalid-board', 'the board has no tiles');
  if (status === 'lost') throw new KibitzError('invalid-board', 'the board has no move left');
  return { kind: 'position', board, fourRate: settings.fourRate };
}
