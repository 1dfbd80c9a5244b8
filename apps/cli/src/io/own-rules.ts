import { isDeepStrictEqual } from 'node:util';
import type { Game, GameSettings, Size } from '@kibitz/engine';
import { UsageError } from './failure.ts';

const FLAGS: Readonly<Record<keyof GameSettings, string>> = {
  rules: '--rules',
  size: '--size',
  goal: '--goal',
  fourRate: '--four-rate',
  spawner: '--spawner',
  seed: '--seed',
};

function asTyped(value: string | number | Size | null): string {
  if (value === null) return 'none';
  return typeof value === 'object' ? `${value.rows}x${value.cols}` : String(value);
}

/** Refuses the flags that a game or a link has overruled with settings of its own. */
export function refuseOverruled(
  game: Game,
  asked: Partial<Record<keyof GameSettings, unknown>>,
): void {
  const { settings } = game;
  // A position that already meets its goal is played without one.
  const isMet = settings.goal === null && game.at(0).maxTile >= Number(asked.goal);
  const overruled = (Object.keys(FLAGS) as (keyof GameSettings)[]).filter(
    (name) =>
      asked[name] !== undefined &&
      !isDeepStrictEqual(asked[name], settings[name]) &&
      !(name === 'goal' && isMet),
  );
  if (overruled.length === 0) return;
  const own = overruled.map((name) => `${FLAGS[name]} ${asTyped(settings[name])}`).join(' ');
  throw new UsageError(
    `the game in --board has its own ${own}; leave ${overruled.length > 1 ? 'those flags' : 'that flag'} out, or give its board alone`,
  );
}
