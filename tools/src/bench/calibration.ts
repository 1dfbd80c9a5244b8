import { createEngine, type Engine } from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { mean, sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { meanAndError } from '../statistics.ts';
import {
  bandOf,
  EDGES,
  type Forecast,
  fromCareless,
  fromEndgames,
  fromMistakes,
  fromStrong,
} from './support/forecasts.ts';
import { peoplesGames } from './support/people.ts';

interface Flags {
  readonly scale: number;
  readonly fourRate: number;
  readonly mistakes?: readonly string[];
}

/** The whole games of each size, and the trials in each band. */
const COUNTS: Record<string, [games: number, trials: number]> = {
  '2x4': [600, 600],
  '3x3': [500, 600],
  '3x4': [150, 300],
  '4x4': [160, 800],
  // Its whole games are too long, and in no doubt while a chance is shown.
  '5x5': [0, 60],
};
const ENDGAMES = 600;
const PARTS = [...Object.keys(COUNTS), 'endgames'];
/** A band with fewer games behind it says nothing. */
const LEAST_GAMES = 20;

function describeBand(band: readonly Forecast[]): string {
  const reached = band.length > 0 ? mean(band.map((forecast) => forecast.reached)) : 0;
  const byGame = new Map<number, number>();
  for (const { game, reached: outcome } of band) {
    byGame.set(game, (byGame.get(game) ?? 0) + outcome - reached);
  }
  if (byGame.size < LEAST_GAMES) return '-';
  const error = Math.sqrt(sum([...byGame.values()].map((miss) => miss ** 2))) / band.length;
  const shown = mean(band.map((forecast) => forecast.shown));
  return `${(100 * shown).toFixed(0)} → ${(100 * reached).toFixed(0)} ± ${(100 * error).toFixed(0)}`;
}

function report(source: string, forecasts: readonly Forecast[]): void {
  const bands = EDGES.map((_, band) => forecasts.filter(({ shown }) => bandOf(shown) === band));
  console.log(`  ${source} | ${bands.map(describeBand).join(' | ')}`);
}

async function reportMistakes(engine: Engine, files: readonly string[]): Promise<void> {
  const forecasts = await fromMistakes(engine, peoplesGames(engine, files, 0));
  const gaps = forecasts.map(({ shown, reached }) => 100 * Math.abs(shown - reached));
  console.log(
    `${gaps.length} mistakes shown at 15% to 70%: a gap of ${meanAndError(gaps, 1)} points`,
  );
}

async function run(names: string[], { scale, fourRate, mistakes }: Flags): Promise<void> {
  const engine = await createEngine();
  if (mistakes) return reportMistakes(engine, mistakes);
  console.log('\nThe chance shown → how often `fast` then built the tile, in percent, by band');
  for (const name of names.length > 0 ? names : PARTS) {
    if (name === 'endgames') {
      report('endgames, estimates', await fromEndgames(engine, fourRate, ENDGAMES * scale));
      continue;
    }
    const [rows, cols] = name.split('x').map(Number);
    const kind = { size: { rows, cols }, fourRate };
    const [games, trials] = COUNTS[name].map((count) => Math.ceil(count * scale));
    report(`${name}, careless, ${trials} a band`, await fromCareless(engine, kind, trials));
    if (games > 0) report(`${name}, strong, ${games} games`, await fromStrong(engine, kind, games));
  }
}

export const benchmark = new Command('calibration')
  .description("how far the AI's chances can be trusted")
  .addArgument(new Argument('[parts...]', 'default: all').choices(PARTS))
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
  .option('--scale <factor>', 'of the number of games and trials', number, 1)
  .option('--mistakes <files...>', 'play on from the mistakes of these games instead')
  .action(run);
