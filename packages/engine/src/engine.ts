import { checkChoice, checkFourRate, checkOptions, invalidArgument } from './board/arguments.ts';
import { toGrid } from './board/grid.ts';
import { createAnalyst } from './coach/analyst.ts';
import { explain, gradeMove } from './coach/grade.ts';
import { review } from './coach/review.ts';
import { BACKENDS, selectCore } from './core/select.ts';
import { sourcesFrom } from './data/source.ts';
import { DataStore } from './data/store.ts';
import type { Engine, EngineOptions } from './engine-api.ts';
import { createEvaluate } from './evaluators/evaluate.ts';
import { EVALUATORS } from './evaluators/list.ts';
import { readInput } from './formats/read-game.ts';
import { outcomesOf } from './game/outcomes.ts';
import { moverOn, refereeOn } from './referee.ts';
import { questionOf, USUAL_FOUR_RATE } from './search/question.ts';

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  checkOptions(options);
  const sourceOf = sourcesFrom(options);
  const requireWeights = options.requireWeights ?? true;
  if (typeof requireWeights !== 'boolean') {
    throw invalidArgument('requireWeights', 'true or false', requireWeights);
  }
  const core = await selectCore(checkChoice('backend', options.backend ?? 'auto', BACKENDS));
  const store = new DataStore(core, sourceOf);
  const analyst = createAnalyst(
    core,
    createEvaluate({ core, store, evaluators: EVALUATORS, requireWeights }),
  );
  const mover = moverOn(core);
  const coach = { analyst, mover };

  return {
    ...refereeOn(core),
    outcomes: (board, fourRate) =>
      outcomesOf(toGrid(board), checkFourRate(fourRate ?? USUAL_FOUR_RATE)),
    async analyze(board, asked) {
      const question = questionOf(board, asked);
      return asked?.explain === true ? explain(coach, question) : analyst(question);
    },
    readGame: (input, gameOptions) => readInput(mover, input, gameOptions).game,
    readInput: (input, gameOptions) => readInput(mover, input, gameOptions),
    gradeMove: async (board, played, asked) => gradeMove(coach, questionOf(board, asked), played),
    review: (game, reviewOptions) => review(coach, game, reviewOptions),
    retryData: () => store.forgetFailure(),
  };
}
