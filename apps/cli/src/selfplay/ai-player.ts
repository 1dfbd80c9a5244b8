import {
  createEngine,
  type Direction,
  type Engine,
  type EngineOptions,
  type Evaluator,
} from '@kibitz/engine';
import { type Fallback, fallbackOf } from '@kibitz/play';
import { type PlayedGame, type Player, playGame } from './game.ts';
import { PositionsDraft } from './positions.ts';

export function createAiPlayer(options: EngineOptions): Player {
  let loading: Promise<Engine> | undefined;

  return {
    async playGame(request, tally): Promise<PlayedGame> {
      loading ??= createEngine(options);
      const engine = await loading;
      let evaluator: Evaluator | undefined;
      let fallback: Fallback | undefined;
      const { drafts } = request;
      const draft = drafts ? new PositionsDraft(engine, drafts, request.game.seed) : undefined;
      const played = await playGame(engine, request, tally, async (game, ai, move) => {
        const analysis = await engine.analyze(game.board, ai);
        draft?.add(game, move, analysis);
        evaluator = analysis.evaluator;
        if (analysis.missing) fallback = fallbackOf([fallback, analysis]);
        return analysis.best as Direction;
      });
      draft?.flush();
      return { ...played, evaluator, fallback };
    },
  };
}
