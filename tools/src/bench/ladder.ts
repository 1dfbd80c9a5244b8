import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createEngine,
  type Engine,
  type Game,
  LEVELS,
  type Level,
  readBoard,
} from '@kibitz/engine';
import { Command, Option } from 'commander';
import { sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';
import { openStudy } from '../study.ts';
import { lateLuckOf } from './support/luck.ts';
import { type Rung, rungsOf } from './support/rungs.ts';

interface Flags {
  readonly board?: string;
  readonly until: number;
  readonly tries: number;
  readonly seed: number;
  readonly level: Level;
  readonly saves?: string;
}

interface Outcome extends Rung {
  /** In points: 100 for a loss, and in the risky stages with the luck taken out. */
  readonly fairLoss: number;
}

async function* gamesFor(engine: Engine, flags: Flags): AsyncGenerator<Game> {
  const { board, until, tries, seed, level, saves } = flags;
  if (saves) {
    for (const name of readdirSync(saves)) yield engine.readGame(readFileSync(join(saves, name)));
    return;
  }
  const start = { goal: null, ...(board && { board: readBoard(board) }) };
  for (let at = 0; at < tries; at++) {
    const game = engine.newGame({ ...start, seed: seed + at });
    yield await play(engine, game, { level }, ({ board }) => board.flat().includes(until));
  }
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const keys = [...new Set(items.map(keyOf))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function describe(outcomes: readonly Outcome[], games: number): string {
  const lost = sum(outcomes.map(({ isLost }) => Number(isLost)));
  const counted = `${lost} lost of ${outcomes.length}, ${((100 * lost) / games).toFixed(1)}% of games`;
  if (!outcomes[0].isRisky || outcomes.length < 2) return counted;
  const fair = outcomes.map(({ fairLoss }) => fairLoss);
  return `${counted}; without luck ${meanAndError(fair, 2)}% of these`;
}

async function run(flags: Flags): Promise<void> {
  const engine = await createEngine();
  const study = await openStudy();
  const games: Outcome[][] = [];
  for await (const game of gamesFor(engine, flags)) {
    const outcomes: Outcome[] = [];
    for (const rung of rungsOf(game)) {
      const luck = rung.isRisky
        ? await lateLuckOf(study, game, rung, ({ ofSum }) => ofSum(rung.endSum))
        : 0;
      outcomes.push({ ...rung, fairLoss: 100 * (Number(rung.isLost) + luck) });
    }
    games.push(outcomes);
  }

  for (const [stretch, outcomes] of groupBy(games.flat(), ({ stretch }) => stretch)) {
    const begun = games
      .map((game) => game.filter((rung) => rung.stretch === stretch))
      .filter(({ length }) => length > 0);
    const through = begun.filter((rungs) => !rungs.some(({ isLost }) => isLost)).length;
    const fair = begun.map((rungs) => 100 - sum(rungs.map(({ fairLoss }) => fairLoss)));
    const withoutLuck = fair.length > 1 ? `; without luck ${meanAndError(fair, 1)}%` : '';
    console.log(`\nTo ${stretch}: ${through} of ${begun.length}${withoutLuck}`);
    for (const [kind, alike] of groupBy(outcomes, ({ kind, layout }) => `${kind}, ${layout}`)) {
      console.log(`  ${kind}: ${describe(alike, begun.length)}`);
    }
  }
}

export const benchmark = new Command('ladder')
  .description('where 4×4 games are lost: by stretch, stage and layout')
  .option('--board <code>', 'start every try from this board')
  .option('--until <tile>', 'end a try when this tile is on the board', number, 0.5)
  .option('--tries <n>', 'how many', number, 100)
  .option('--seed <n>', 'that of the first try', number, 1)
  .addOption(new Option('--level <level>').choices(LEVELS).default('fast'))
  .option('--saves <folder>', 'play nothing, and read the games that `kibitz selfplay` saved')
  .action(run);
