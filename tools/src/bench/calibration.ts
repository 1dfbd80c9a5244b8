import { createEngine } from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { mean, sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { bandOf, EDGES, type Forecast, fromCareless, fromStrong } from './support/forecasts.ts';

/** The whole games of each size, and the trials in each band. */
const COUNTS: Record<string, [games: number, trials: number]> = {
  '2x4': [600, 600],
  '3x3': [500, 600],
  '3x4': [150, 300],
  '4x4': [160, 800],
};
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

async function run(names: string[], { scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  console.log('\nThe chance shown → how often `fast` then reached the tile, in percent, by band');
  for (const name of names.length > 0 ? names : Object.keys(COUNTS)) {
    const [rows, cols] = name.split('x').map(Number);
    const [games, trials] = COUNTS[name].map((count) => Math.ceil(count * scale));
    const report = (source: string, forecasts: Forecast[]): void => {
      const bands = EDGES.map((_, band) => forecasts.filter(({ shown }) => bandOf(shown) === band));
      console.log(`  ${name}, ${source} | ${bands.map(describeBand).join(' | ')}`);
    };
    report(`careless, ${trials} a band`, await fromCareless(engine, { rows, cols }, trials));
    report(`strong, ${games} games`, await fromStrong(engine, { rows, cols }, games));
  }
}

export const benchmark = new Command('calibration')
  .description('how far the chance shown can be trusted')
  .addArgument(new Argument('[sizes...]', 'default: all').choices(Object.keys(COUNTS)))
  .option('--scale <factor>', 'of the number of games and trials', number, 1)
  .action(run);
