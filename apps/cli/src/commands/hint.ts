import { type Analysis, analyzeOptionsFor, type Board, createEngine } from '@kibitz/engine';
import { fallbackOf, formatCount } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import { analyzeOptionsOf, type HintFlags } from '../flags.ts';
import { openGame } from '../io/input.ts';
import { print, reportFallback } from '../io/output.ts';
import { hintAnswer, withAssumptions } from '../protocol/answer.ts';
import { cellLines, dottedRows } from '../text/board.ts';
import { hintLines } from '../text/hint.ts';

function describeAnalysis(board: Board, analysis: Analysis): string[] {
  const { best, depth, nodes, evaluator } = analysis;
  if (!best) return ['No move is left: this game is over.'];
  const [advice, ...comparison] = hintLines(analysis);
  return [
    `Best move: ${best}`,
    advice,
    ...cellLines(board, analysis.moves.find(({ reason }) => reason)?.cells),
    ...(comparison.length > 0 ? ['', ...comparison] : []),
    '',
    `Searched ${formatCount(nodes)} positions to depth ${depth}, with the ${evaluator} evaluator.`,
  ];
}

export async function hint(source: string, flags: HintFlags): Promise<void> {
  const engine = await createEngine(engineOptions(flags.backend));
  // A recorded game has a goal of its own, and a bare board has none.
  const { game, assumptions } = await openGame(engine, source, {
    goal: null,
    exponents: flags.exponents,
  });
  const options = analyzeOptionsFor(game, analyzeOptionsOf(flags));
  const analysis = await engine.analyze(game.board, { ...options, explain: !flags.json });
  reportFallback(fallbackOf([analysis]));

  if (flags.json) {
    await print(JSON.stringify(withAssumptions(hintAnswer(game.board, analysis), assumptions)));
  } else {
    await print(...dottedRows(game.board), '', ...describeAnalysis(game.board, analysis));
  }
}
