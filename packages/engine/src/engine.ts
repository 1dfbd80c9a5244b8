import { checkChoice, checkFourRate, checkOptions } from './board/arguments.ts';
import { toGrid } from './board/grid.ts';
import { analyze, explain, gradeMove } from './coach/answers.ts';
import { createStudy } from './coach/position.ts';
import { review } from './coach/review/review.ts';
import { BACKENDS, selectCore } from './core/select.ts';
import { type Locator, sourcesFrom } from './data/source.ts';
import { DataStore } from './data/store.ts';
import type { Engine, EngineOptions } from './engine-api.ts';
import { readInput } from './formats/read-game.ts';
import { outcomesOf } from './game/outcomes.ts';
import { moverOn, refereeOn } from './referee.ts';
import { questionOf, USUAL_FOUR_RATE } from './search/question.ts';

/** An engine that has no data but what the option `data` gives it. */
export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return engineWith(options);
}

export async function engineWith(options: EngineOptions, packaged?: Locator): Promise<Engine> {
  checkOptions(options);
  const sourceOf = sourcesFrom(options.data, packaged);
  const core = await selectCore(checkChoice('backend', options.backend ?? 'auto', BACKENDS));
  const store = new DataStore(core, sourceOf);
  const study = createStudy(core, store);
  const mover = moverOn(core);

  return {
    ...refereeOn(core),
    outcomes: (board, fourRate) =>
      outcomesOf(toGrid(board), checkFourRate(fourRate ?? USUAL_FOUR_RATE)),
    analyze: async (board, asked) =>
      study(questionOf(board, asked), asked?.explain === true ? explain : analyze),
    readGame: (input, gameOptions) => readInput(mover, input, gameOptions).game,
    readInput: (input, gameOptions) => readInput(mover, input, gameOptions),
    gradeMove: async (board, played, asked) =>
      study(questionOf(board, asked), (position) => gradeMove(position, played)),
    review: (game, reviewOptions) => review(study, game, reviewOptions),
    retryData: () => store.forgetFailures(),
  };
}
