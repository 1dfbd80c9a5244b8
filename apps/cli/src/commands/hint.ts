import { type Analysis, createEngine } from '@kibitz/engine';
import { createSolver, formatChance, formatChances, formatCount } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import type { AiFlags } from '../flags.ts';
import { openGame } from '../io/input.ts';
import { print, reportFallback } from '../io/output.ts';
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

export async function hint(source: string, flags: AiFlags): Promise<void> {
  const options = engineOptions(flags.backend);
  const { game } = await openGame(await createEngine(options), source);
  const { value: analysis, fallback } = await createSolver(options).analyze(game.board, {
    level: flags.level,
    evaluator: flags.evaluator,
    fourRate: flags.fourRate ?? game.settings.fourRate,
  });
  reportFallback(fallback);

  if (flags.json) {
    await print(JSON.stringify({ board: game.board, ...analysis, best: analysis.best ?? null }));
  } else {
    await print(...dottedRows(game.board), '', ...describeAnalysis(analysis));
  }
}
