import type { Game } from '@kibitz/engine';
import { practiceText } from '../catalogue/en/practice.ts';
import { startEndgame } from './endgames/drill.ts';
import { ENDGAMES } from './endgames/endgames.ts';
import { startTutorial } from './lessons/drill.ts';
import type { Practice } from './practice.ts';
import { startRound } from './puzzles/round.ts';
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
      const { starts } = endgame;
      const deal = (): Game =>
        engine.newGame({ ...starts[Math.floor(Math.random() * starts.length)], goal: null });
      return startEndgame(practice, { ...endgame, deal, resumes: () => true });
    }
    case 'position': {
      const { board, fourRate } = choice;
      return startEndgame(practice, {
        id: 'position',
        title: practiceText.yourPosition,
        deal: () => engine.newGame({ board, fourRate, goal: null }),
        resumes: (saved) =>
          saved.settings.fourRate === fourRate &&
          JSON.stringify(saved.at(0).board) === JSON.stringify(board),
      });
    }
  }
}
