import type { Game, GameFormat } from '@kibitz/engine';
import { spawnerText } from '../catalogue/en/common.ts';
import { fileText } from '../catalogue/en/files.ts';
import { formText } from '../catalogue/en/new-game.ts';
import { language } from '../catalogue/section.ts';
import { usualRules } from '../model/scores.ts';
import { formatChance } from '../words/numbers.ts';

/** Says what of a game a format cannot hold, if anything. */
export function lostInExport(game: Game, format: GameFormat): string | undefined {
  if (format === 'kibitz') return undefined;
  const { rules, fourRate, goal, spawner } = game.settings;
  const readBack = usualRules({ ...game.settings, rules: '2048' });
  const lost = [
    rules !== '2048' &&
      fileText.itsRules({ rules: rules === 'endless' ? formText.endless() : rules }),
    fourRate !== readBack.fourRate && fileText.itsFours({ share: formatChance(fourRate) }),
    goal !== readBack.goal && (goal ? fileText.itsGoal({ tile: goal }) : fileText.itsLackOfGoal()),
    spawner !== 'random' && fileText.itsSpawner({ spawner: spawnerText[spawner]() }),
    game.canRedo && fileText.itsUndone(),
    game.assisted && fileText.itsHelp(),
  ].filter((part) => part !== false);
  if (lost.length === 0) return undefined;
  const list = new Intl.ListFormat(language(), { type: 'disjunction' }).format(lost);
  return fileText.lostInExport({ list });
}
