import {
  createEngine,
  type Direction,
  type Engine,
  type EngineOptions,
  type Evaluator,
} from '@kibitz/engine';
import { type Fallback, fallbackOf } from '@kibitz/play';
import { type PlayedGame, type Player, playGame } from './game.ts';

export function createAiPlayer(options: EngineOptions): Player {
  let loading: Promise<Engine> | undefined;

  return {
    async playGame(request, tally): Promise<PlayedGame> {
      loading ??= createEngine(options);
      const engine = await loading;
      let evaluator: Evaluator | undefined;
      let fallback: Fallback | undefined;
      const played = await playGame(engine, request, tally, async ({ board }, ai) => {
        const analysis = await engine.analyze(board, ai);
        evaluator = analysis.evaluator;
        if (analysis.missing) fallback = fallbackOf([fallback, analysis]);
        return analysis.best as Direction;
      });
      return { ...played, evaluator, fallback };
    },
  };
}
