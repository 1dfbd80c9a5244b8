import { type Analysis, analyzeOptionsFor, createEngine } from '@kibitz/engine';
import { fallbackOf, formatChance, formatChances, formatCount } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import { analyzeOptionsOf, type HintFlags } from '../flags.ts';
import { openGame } from '../io/input.ts';
import { print, reportFallback } from '../io/output.ts';
import { hintAnswer } from '../protocol/answer.ts';
import { dottedRows } from '../text/board.ts';
import { table } from '../text/table.ts';

function describeAnalysis({ best, moves, depth, nodes, evaluator }: Analysis): string[] {
  if (!best) return ['No move is left: this game is over.'];
  const chances = formatChances(moves.map((move) => move.chance));
  return [
    `Best move: ${best}`,
    '',
    ...table([
      ['move', 'chance', 'risk'],
      ...moves.map((move, index) => [move.direction, chances[index], formatChance(move.risk)]),
    ]),
    '',
    'chance: of surviving the stretch ahead. risk: that the next tile ends the game.',
    `Searched ${formatCount(nodes)} positions to depth ${depth}, with the ${evaluator} evaluator.`,
  ];
}

export async function hint(source: string, flags: HintFlags): Promise<void> {
  const engine = await createEngine(engineOptions(flags.backend));
  // A recorded game has a goal of its own, and a bare board has none.
  const { game } = await openGame(engine, source, { goal: null });
  const options = analyzeOptionsFor(game, analyzeOptionsOf(flags));
  const analysis = await engine.analyze(game.board, options);
  reportFallback(fallbackOf([analysis]));

  if (flags.json) {
    await print(JSON.stringify(hintAnswer(game.board, analysis)));
  } else {
    await print(...dottedRows(game.board), '', ...describeAnalysis(analysis));
  }
}
