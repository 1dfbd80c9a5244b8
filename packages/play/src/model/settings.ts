import type { GameOptions } from '@kibitz/engine';
import type { GameChoices, GameNotes, Settings } from './types.ts';

/** The speeds on offer, slowest first, in milliseconds between moves. */
export const DELAYS: readonly number[] = [1000, 500, 200, 100, 50, 20, 0];

/** The shares of 4s on offer for a new game. */
export const FOUR_RATES: readonly number[] = [0, 0.1, 0.25, 0.5, 0.75, 1];

export const DEFAULT_SETTINGS: Settings = {
  level: 'normal',
  delay: 200,
  undo: true,
  coach: false,
  choices: { rules: '2048', size: { rows: 4, cols: 4 }, spawner: 'random', fourRate: null },
};

export function optionsFor({ fourRate, ...choices }: GameChoices): GameOptions {
  return { ...choices, fourRate: fourRate ?? undefined };
}

/** A warning marks a game as helped, so a daily deal has none unless they are switched on during it. */
export function isCoached({
  settings,
  notes,
}: {
  readonly settings: Settings;
  readonly notes: GameNotes;
}): boolean {
  return settings.coach && (!notes.daily || notes.warnings !== undefined);
}
