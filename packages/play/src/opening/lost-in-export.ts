import type { Game, GameFormat } from '@kibitz/engine';
import { usualRules } from '../model/scores.ts';
import { formatChance } from '../words/numbers.ts';

/** Says what of a game a format cannot hold, if anything. */
export function lostInExport(game: Game, format: GameFormat): string | undefined {
  if (format === 'kibitz') return undefined;
  const { rules, fourRate, goal, spawner } = game.settings;
  const readBack = usualRules({ ...game.settings, rules: '2048' });
  const lost = [
    rules !== '2048' && `its rules (${rules})`,
    fourRate !== readBack.fourRate && `its share of 4s (${formatChance(fourRate)})`,
    goal !== readBack.goal && `its goal (${goal ?? 'none'})`,
    spawner !== 'random' && `its spawner (${spawner})`,
    game.canRedo && 'its undone moves',
    game.assisted && 'its mark as assisted',
  ].filter((part) => part !== false);
  if (lost.length === 0) return undefined;
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lost);
  return `A 2048verse replay cannot hold ${list}. It will be read as a usual game of 2048.`;
}
